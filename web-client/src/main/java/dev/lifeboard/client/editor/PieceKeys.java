package dev.lifeboard.client.editor;

import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.shell.Shortcuts;
import dev.lifeboard.engine.pattern.Transform;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;

/** The keys that move and turn a piece of the board, whether that is a ghost or a selection. */
public final class PieceKeys {
  /**
   * What the command search says of a key that needs a ghost, and of one that takes a selection
   * too.
   */
  public static final String GHOST = "find.needs.ghost";

  public static final String PIECE = "find.needs.piece";

  private static final int LEAP = 10;
  private static final String TYPING = "dialog, input[type=text], input[type=search], textarea";
  private static final String ARROW_TAKERS = "input, select, [role=slider], [role=tab]";

  /** Moves a piece by so many cells. */
  public interface Nudger {
    void nudge(int dx, int dy);
  }

  private PieceKeys() {}

  public static void addTurns(
      Shortcuts shortcuts, Consumer<Transform> turn, String why, BooleanSupplier hasPiece) {
    shortcuts
        .add(">", "edit.clockwise", () -> turn.accept(Transform.CLOCKWISE))
        .needs(why, hasPiece);
    shortcuts
        .add("<", "edit.anticlockwise", () -> turn.accept(Transform.ANTICLOCKWISE))
        .needs(why, hasPiece);
    shortcuts
        .add("X", "edit.leftRight", () -> turn.accept(Transform.LEFT_RIGHT))
        .needs(why, hasPiece);
    shortcuts
        .add("Y", "edit.topBottom", () -> turn.accept(Transform.TOP_BOTTOM))
        .needs(why, hasPiece);
  }

  /**
   * Offers each key to a taker, which says whether it took it, before the board or the browser can
   * give it its usual meaning.
   */
  public static void intercept(BoardCanvas canvas, Predicate<Event> taker) {
    HTMLDocument.current()
        .addEventListener(
            "keydown",
            event -> {
              UiEvent key = UiEvent.of(event);
              boolean free = !key.defaultPrevented && !key.altKey && !canvas.cursor().isDragging();
              if (free && !isIn(event, TYPING) && taker.test(event)) {
                event.preventDefault();
                event.stopPropagation();
                Redraw.request();
              }
            },
            true);
  }

  /** Nudges if the key is an arrow that nothing else needs, and says whether it was. */
  public static boolean nudge(Event event, Nudger piece) {
    String key = UiEvent.of(event).key();
    int step = UiEvent.of(event).shiftKey ? LEAP : 1;
    int dx = key.equals("ArrowRight") ? step : key.equals("ArrowLeft") ? -step : 0;
    int dy = key.equals("ArrowDown") ? step : key.equals("ArrowUp") ? -step : 0;
    boolean nudges = dx + dy != 0 && !isIn(event, ARROW_TAKERS);
    if (nudges) {
      piece.nudge(dx, dy);
    }
    return nudges;
  }

  public static boolean hasControl(Event event) {
    return UiEvent.of(event).ctrlKey || UiEvent.of(event).metaKey;
  }

  static boolean isIn(Event event, String selector) {
    return Shortcuts.isWithin(event.getTarget(), selector);
  }
}
