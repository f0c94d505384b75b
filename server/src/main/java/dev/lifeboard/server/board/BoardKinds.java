package dev.lifeboard.server.board;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.mode.Mode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Finds the mode that a board's {@code kind} names, and the class that knows such boards. */
public final class BoardKinds {
  private static final Map<Mode, BoardKind> BY_MODE =
      Arrays.stream(Mode.values()).collect(Collectors.toMap(mode -> mode, BoardKinds::load));

  private BoardKinds() {}

  public static List<String> names() {
    return Arrays.stream(Mode.values()).map(Mode::kind).toList();
  }

  /**
   * The mode whose boards are of this kind.
   *
   * @throws InputException if there is none
   */
  public static Mode modeOf(String kind) {
    for (Mode mode : Mode.values()) {
      if (mode.kind().equals(kind)) {
        return mode;
      }
    }
    throw new InputException("board.unknownKind", Excerpt.of(kind), String.join(", ", names()));
  }

  static BoardKind of(Mode mode) {
    return Objects.requireNonNull(BY_MODE.get(mode));
  }

  /** By name, so that {@link Mode} stays the only list: "battle" has {@link BattleKind}. */
  private static BoardKind load(Mode mode) {
    String name = Character.toUpperCase(mode.kind().charAt(0)) + mode.kind().substring(1) + "Kind";
    try {
      return Class.forName(BoardKind.class.getPackageName() + "." + name)
          .asSubclass(BoardKind.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("The mode " + mode + " needs a class " + name, e);
    }
  }
}
