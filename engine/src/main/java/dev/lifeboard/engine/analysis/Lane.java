package dev.lifeboard.engine.analysis;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The band that a spaceship sweeps. It moves by (dx, dy) in each period, and {@code dy * x - dx *
 * y} stays from {@code low} to {@code high} for all its cells, with x and y counted from a chosen
 * cell.
 */
public record Lane(int dx, int dy, int period, double low, double high) {
  private static final int MAX_SIDE = 256;
  private static final int MAX_PERIOD = 256;

  /**
   * Runs cells on the plane until they come back elsewhere, and measures from the corner of a box.
   *
   * @throws InputException if they are no spaceship, or one that is too large or too slow to repeat
   */
  public static Lane of(
      Rule rule, Pattern cells, Box from, Function<Board, ? extends Universe> opener) {
    if (rule.bornFromNothing()) {
      throw new InputException("editing.b0");
    }
    Board start = Board.of(rule, Topology.INFINITE, cells).withoutMarks();
    Box home = start.cells().bounds();
    if (home != null && isSmall(home)) {
      Universe universe = opener.apply(start);
      List<Pattern> phases = new ArrayList<>();
      while (phases.size() < MAX_PERIOD) {
        universe.advance(BigInteger.ONE);
        Pattern now = universe.snapshot().cells();
        Box box = now.bounds();
        if (box == null || !isSmall(box) || now.equals(start.cells())) {
          break;
        }
        phases.add(now);
        int dx = box.x().subtract(home.x()).intValue();
        int dy = box.y().subtract(home.y()).intValue();
        // Triangles that have moved by an odd number of cells point the other way.
        if (!rule.geometry().isFlipped(dx, dy) && now.equals(start.cells().translated(dx, dy))) {
          return around(phases, from, dx, dy);
        }
      }
    }
    throw new InputException("editing.noShip", MAX_SIDE, MAX_PERIOD);
  }

  private static boolean isSmall(Box box) {
    return box.width().max(box.height()).compareTo(BigInteger.valueOf(MAX_SIDE)) <= 0;
  }

  private static Lane around(List<Pattern> phases, Box from, int dx, int dy) {
    double[] ends = {Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
    for (Pattern phase : phases) {
      Box box = requireNonNull(phase.bounds());
      double left = box.x().subtract(from.x()).doubleValue();
      double top = box.y().subtract(from.y()).doubleValue();
      phase.forEachRun(
          (column, row, length, state) -> {
            double first = dy * (left + column) - dx * (top + row);
            double last = first + dy * (length - 1.0);
            ends[0] = Math.min(ends[0], Math.min(first, last));
            ends[1] = Math.max(ends[1], Math.max(first, last));
          });
    }
    return new Lane(dx, dy, phases.size(), ends[0], ends[1]);
  }
}
