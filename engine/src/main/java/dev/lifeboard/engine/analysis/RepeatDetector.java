package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A board kept from a run, which tells when the run has come back to it. */
record RepeatDetector(Board board) {
  /**
   * How a later universe repeats these cells, or null if it does not. They may have moved, but only
   * along an endless axis. The cheap comparisons come first.
   */
  @Nullable Motion seenIn(Universe universe, BigInteger population) {
    if (!population.equals(board.cells().population())) {
      return null;
    }
    int dx = 0;
    int dy = 0;
    Box then = board.cells().bounds();
    Topology field = board.topology();
    Box now = field.isFinite() ? null : universe.bounds();
    if (then != null && now != null) {
      if (!then.width().equals(now.width()) || !then.height().equals(now.height())) {
        return null;
      }
      dx = field.isBoundedX() ? 0 : now.x().subtract(then.x()).intValue();
      dy = field.isBoundedY() ? 0 : now.y().subtract(then.y()).intValue();
    }
    return !board.rule().geometry().isFlipped(dx, dy)
            && board.cells().translated(dx, dy).equals(universe.snapshot().cells())
        ? new Motion(universe.generation().subtract(board.generation()).intValue(), dx, dy)
        : null;
  }

  /** How these cells are repeated exactly so many generations later, or null if they are not. */
  @Nullable Motion seenAfter(int generations, BoardRunner runner) {
    Universe later = runner.advance(runner.open(board), generations);
    return seenIn(later, later.population());
  }

  /** Looks at every other generation find an odd period doubled; this gives the true one. */
  Motion shortened(Motion seen, BoardRunner runner) {
    Motion half =
        seen.period() % 4 == 2 && board.background().period() == 1
            ? seenAfter(seen.period() / 2, runner)
            : null;
    return half == null ? seen : half;
  }
}
