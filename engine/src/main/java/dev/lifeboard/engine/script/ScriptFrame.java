package dev.lifeboard.engine.script;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The box from which a script measures: its marks from the top left cell, and its camera from the
 * middle. It stays where the pattern was posted, whatever becomes of the cells.
 */
public final class ScriptFrame {
  private ScriptFrame() {}

  /** The frame of these cells in a file that gives no position. A bounded grid has its origin. */
  public static Box around(Topology field, @Nullable Box cells) {
    return cells == null || field.hasEdges() ? Box.of(0, 0, 0, 0) : cells;
  }

  public static Box around(Board board) {
    return around(board.topology(), board.cells().bounds());
  }

  /** The same in a file that gives one, which moves the cells and leaves the script behind. */
  public static Box placed(Box frame) {
    return frame.translated(frame.x().negate(), frame.y().negate());
  }

  public static BigInteger middleX(Box frame) {
    return frame.x().add(frame.width().shiftRight(1));
  }

  public static BigInteger middleY(Box frame) {
    return frame.y().add(frame.height().shiftRight(1));
  }
}
