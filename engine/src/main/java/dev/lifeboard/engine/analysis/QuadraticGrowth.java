package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.analysis.Identification.Kind;
import dev.lifeboard.engine.pattern.Board;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the mechanism of a breeder or a spacefiller: from one period to the next, it makes
 * more of the same surroundings of a cell, and none that is new.
 */
final class QuadraticGrowth {
  private static final int MAX_CELLS = 1_000_000;

  /** A cell's surroundings reach this far. */
  private static final int RADIUS = 3;

  /** The speeds of the parts are not known, so this allows for c/4 gaining on c/12. */
  private static final double SLOWEST_APPROACH = 1.0 / 8;

  private QuadraticGrowth() {}

  /** The growth of a board whose mechanism repeats after this many generations, or else null. */
  static @Nullable Growth find(BoardRunner runner, Board board, int span) {
    PositionIndex now = surroundings(board);
    if (now == null || !same(now, surroundings(runner.after(board, span)))) {
      return null;
    }
    int period =
        Motion.leastPeriod(span, shorter -> same(now, surroundings(runner.after(board, shorter))));
    return new Growth(Kind.QUADRATIC, new Motion(period, 0, 0), 1, List.of(), SLOWEST_APPROACH);
  }

  private static boolean same(PositionIndex one, @Nullable PositionIndex other) {
    if (other == null || one.count() != other.count()) {
      return false;
    }
    for (int place = 0; place < one.count(); place++) {
      if (other.find(one.x(place), one.y(place)) == PositionIndex.NONE) {
        return false;
      }
    }
    return true;
  }

  /** The different surroundings that cells have, each as a pair of hashes. Null if too large. */
  private static @Nullable PositionIndex surroundings(Board board) {
    if (!CellList.canList(board.cells(), MAX_CELLS)) {
      return null;
    }
    CellList cells = CellList.of(board.cells(), BoardRunner.origin(board));
    PositionIndex seen = new PositionIndex();
    // For each row of the surroundings, the first cell that is not yet behind them.
    int[] firsts = new int[2 * RADIUS + 1];
    for (int index = 0; index < cells.count(); index++) {
      int one = 0;
      int other = 0;
      int left = cells.x(index) - RADIUS;
      for (int row = 0; row < firsts.length; row++) {
        int y = cells.y(index) - RADIUS + row;
        int at = cells.firstFrom(firsts[row], left, y);
        firsts[row] = at;
        for (; at < cells.count() && cells.y(at) == y && cells.x(at) <= left + 2 * RADIUS; at++) {
          int cell = cells.state(at) << 8 | row << 4 | (cells.x(at) - left);
          one = (one + cell) * 0x2C1B3C6D;
          other = (other ^ other >>> 15 ^ cell) * 0x297A2D39;
        }
      }
      seen.add(one, other);
    }
    return seen;
  }
}
