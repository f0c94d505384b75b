package dev.lifeboard.engine.experiment;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.universe.Cycle;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Takes the {@link Reading} of one run on a finite field. Only populations are kept as it goes.
 * They say where a board could have come back, and running there again proves it on the cells.
 */
final class RunMeter {
  /** Equal boards have equal futures, so a look this far past the end rules most others out. */
  private static final int LOOK_AHEAD = 16;

  private final UniverseFactory universes;
  private final Board start;
  private int[] populations = new int[256];
  private int recorded;

  private RunMeter(UniverseFactory universes, Board start) {
    this.universes = universes;
    this.start = start;
  }

  static Reading read(UniverseFactory universes, Board start, int generations) {
    return new RunMeter(universes, start).read(generations);
  }

  private Reading read(int generations) {
    InteractiveUniverse universe = universes.open(start);
    record(universe);
    while (recorded <= generations && universe.cycle() == null) {
      universe.advance(BigInteger.ONE);
      record(universe);
    }
    int last = recorded - 1;
    int peak = 0;
    for (int generation = 0; generation <= last; generation++) {
      peak = Math.max(peak, populations[generation]);
    }
    Cycle cycle = universe.cycle();
    int period = cycle == null ? periodAt(last, universe) : cycle.length().intValue();
    if (period == 0) {
      return new Reading(populations[last], last, 0, peak);
    }
    int lifespan = firstToComeBack(period, last);
    return new Reading(
        populations[lifespan + (generations - lifespan) % period], lifespan, period, peak);
  }

  private void record(Universe universe) {
    if (recorded == populations.length) {
      populations = Arrays.copyOf(populations, 2 * recorded);
    }
    populations[recorded++] = universe.population().intValue();
  }

  /**
   * A universe notices a cycle late. This gives how long ago the last board was last seen, or 0.
   */
  private int periodAt(int last, Universe atLast) {
    Pattern cells = atLast.snapshot().cells();
    for (int ahead = 0; ahead < LOOK_AHEAD; ahead++) {
      atLast.advance(BigInteger.ONE);
      record(atLast);
    }
    Universe again = universes.open(start);
    int period = 0;
    for (int earlier = 0; earlier < last; earlier++) {
      if (goOnAlike(earlier, last) && cellsAt(earlier, again).equals(cells)) {
        period = last - earlier;
      }
    }
    return period;
  }

  private boolean goOnAlike(int one, int other) {
    int ahead = 0;
    while (ahead <= LOOK_AHEAD && populations[one + ahead] == populations[other + ahead]) {
      ahead++;
    }
    return ahead > LOOK_AHEAD;
  }

  private int firstToComeBack(int period, int last) {
    int first = last - period;
    while (first > 0 && populations[first - 1] == populations[first - 1 + period]) {
      first--;
    }
    Universe behind = universes.open(start);
    Universe ahead =
        universes.open(start.withCells(cellsAt(first, behind)).withGeneration(behind.generation()));
    while (!cellsAt(first, behind).equals(cellsAt(first + period, ahead))) {
      first++;
    }
    return first;
  }

  private static Pattern cellsAt(int generation, Universe universe) {
    universe.advance(BigInteger.valueOf(generation).subtract(universe.generation()));
    return universe.snapshot().cells();
  }
}
