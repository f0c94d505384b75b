package dev.lifeboard.engine.lesson;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.LifeLike;
import java.math.BigInteger;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One step of a lesson. Its title, hint and closing words may be blank.
 *
 * @param after what is said once the goal is met
 * @param view the cells that are shown
 * @param zone the cells that the pupil draws on, marks, or reads one by one
 */
public record Step(
    Words title,
    Words text,
    Words hint,
    Words after,
    Board board,
    Box view,
    Box zone,
    Set<Control> controls,
    Goal goal) {
  /** The most cells to a side of the view. */
  public static final int MAX_VIEW = 512;

  /** The most cells to a side of the zone. */
  public static final int MAX_ZONE = 32;

  public static final int MAX_CELLS = 50_000;

  /** The most cells to a side of a finite field, or of the box around a board's cells. */
  private static final int MAX_EXTENT = 1024;

  private static final int MAX_RANGE = 20;
  private static final int USUAL_ZONE = 11;

  /** The zone of a step that names none: all of its view, or the middle of a large one. */
  public static Box usualZone(Box view) {
    return middleOf(view, MAX_ZONE).equals(view) ? view : middleOf(view, USUAL_ZONE);
  }

  /** The middle of a box, with at most so many cells to a side. */
  public static Box middleOf(Box box, int side) {
    BigInteger width = box.width().min(BigInteger.valueOf(side));
    BigInteger height = box.height().min(BigInteger.valueOf(side));
    return new Box(box.x(), box.y(), width, height)
        .translated(
            box.width().subtract(width).shiftRight(1), box.height().subtract(height).shiftRight(1));
  }

  /** Whether the zone matters. */
  public boolean hasCellsToPress() {
    return goal.kind() == Goal.Kind.PREDICT
        || shows(Control.DRAW)
        || shows(Control.WHY)
        || shows(Control.COUNTS);
  }

  public boolean shows(Control control) {
    return controls.contains(control);
  }

  /**
   * Checks that a lesson can show and run a board.
   *
   * @throws InputException if it cannot
   */
  public static void requireSuited(Board board) {
    Rule rule = board.rule();
    if (rule.geometry() != Geometry.SQUARE
        || rule.range() > MAX_RANGE
        || !rule.definition().isEmpty()) {
      throw new InputException("lesson.bad.rule", MAX_RANGE);
    }
    if (rule.bornFromNothing() && !board.topology().isFinite()) {
      throw new InputException("lesson.bad.background");
    }
    Box extent = board.extent();
    if (board.cells().roughPopulation() > MAX_CELLS
        || (extent != null && extent.width().max(extent.height()).doubleValue() > MAX_EXTENT)) {
      throw new InputException(
          "lesson.bad.large", BigInteger.valueOf(MAX_CELLS), BigInteger.valueOf(MAX_EXTENT));
    }
  }

  /** What would keep a pupil from doing this step, or null. A draft may have such a fault. */
  public @Nullable Message fault() {
    String key = faultKey();
    return key == null ? null : Message.of("lesson.bad." + key);
  }

  private @Nullable String faultKey() {
    Goal.Kind kind = goal.kind();
    if (text.isBlank()) {
      return "noText";
    }
    if (!view.liesOn(board.topology())) {
      return "view";
    }
    if (!view.contains(zone)) {
      return "zone";
    }
    if (shows(Control.RULE) && LifeLike.of(board.rule()) == null) {
      return "ruleControl";
    }
    if (kind.uses(Goal.Field.TARGET) && !view.contains(goal.target())) {
      return "target";
    }
    if (kind.uses(Goal.Field.TARGET)
        && shows(Control.DRAW)
        && goal.target().intersection(zone) != null) {
      return "targetInZone";
    }
    if (kind.isBuilt()) {
      return shows(Control.DRAW) || shows(Control.RULE) ? null : "nothingToChange";
    }
    if (kind == Goal.Kind.PREDICT) {
      boolean plain = board.rule().styles().isEmpty() || board.rule().hasMarks();
      boolean changes = shows(Control.DRAW) || shows(Control.RULE);
      return !plain ? "predictRule" : changes ? "predictChanges" : null;
    }
    if (kind == Goal.Kind.WATCH) {
      return goal.generations() == 0 || shows(Control.PLAY) || shows(Control.STEP) ? null : "noRun";
    }
    for (Goal.Option option : goal.options()) {
      if (option.text().isBlank()) {
        return "blankOption";
      }
    }
    return null;
  }
}
