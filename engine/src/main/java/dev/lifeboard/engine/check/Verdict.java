package dev.lifeboard.engine.check;

import dev.lifeboard.engine.analysis.CellFate;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a check found.
 *
 * @param setting the rule and the edges that it went by
 * @param generations the generation of each board
 * @param right how many boards come before the first wrong one
 * @param cell null if all are right, or if the wrong board has another size
 * @param cause a usual mistake that accounts for more of the boards, if there is one
 */
public record Verdict(
    RuleSpec setting,
    List<BigInteger> generations,
    int right,
    @Nullable WrongCell cell,
    @Nullable Cause cause) {
  /** The order in which a program's cells take their new states. */
  public enum Update {
    TOGETHER,
    BY_ROWS,
    BY_COLUMNS
  }

  /**
   * The first wrong cell of a board, in reading order, and how many there are.
   *
   * @param column counted from the left of a table, or as the board's coordinates have it
   * @param fate what becomes of it from the generation before
   * @param onlyAtEdge whether the wrong cells all lie along the edges of a table
   */
  public record WrongCell(
      BigInteger column,
      BigInteger row,
      int printed,
      int expected,
      CellFate fate,
      BigInteger count,
      boolean onlyAtEdge) {}

  /** Another way to run the first board, and how many of the boards it gives. */
  public record Cause(Topology field, Update update, int right) {}

  public boolean isRight() {
    return right == generations.size();
  }
}
