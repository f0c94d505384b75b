package dev.lifeboard.client.life.session;

import dev.lifeboard.client.life.session.Populations.Sample;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.Cycle;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Fills in the populations that a fast run passed over, by running it again on the side while the
 * board is still. It is a nicety, so it gives up on whatever is slow or large.
 */
final class PopulationFiller {
  private static final double MAX_MILLIS = 600;
  private static final double MAX_BYTES = 4 << 20;

  /** A run too long for a sample at each generation gets from 2^9 to 2^10 of them. */
  private static final int LONG_RUN_BITS = 10;

  private final Timeline timeline;
  private final Function<Board, InteractiveUniverse> opener;
  private final BigInteger stride;
  private BigInteger reached;
  private @Nullable InteractiveUniverse universe;
  private double spentMillis;

  PopulationFiller(Timeline timeline, Function<Board, InteractiveUniverse> opener) {
    this.timeline = timeline;
    this.opener = opener;
    reached = timeline.first();
    BigInteger span = timeline.end().subtract(reached);
    boolean isShort = span.compareTo(BigInteger.valueOf(Populations.MOST)) < 0;
    stride = BigInteger.ONE.shiftLeft(isShort ? 0 : span.bitLength() - LONG_RUN_BITS);
  }

  /** Works until the budget is spent, and says whether there is more to do. */
  boolean proceed(Budget budget) {
    double began = budget.millis();
    try {
      while (spentMillis + budget.millis() - began < MAX_MILLIS && fillNext(budget)) {
        if (budget.spent()) {
          spentMillis += budget.millis() - began;
          return true;
        }
      }
    } catch (InputException outOfMemory) {
      // The graph stays as coarse as it is.
    }
    spentMillis = MAX_MILLIS;
    universe = null;
    return false;
  }

  private boolean fillNext(Budget budget) {
    List<Sample> samples = timeline.populations.all();
    int next = timeline.populations.indexOf(reached.add(BigInteger.ONE));
    if (next == samples.size()) {
      return false;
    }
    Sample known = samples.get(next - 1);
    BigInteger gapEnd = samples.get(next).generation();
    BigInteger wanted = reached.add(stride);
    if (wanted.compareTo(gapEnd) >= 0) {
      reached = gapEnd;
      return true;
    }
    // Whole laps on from a sample, the population is the same.
    Cycle cycle = timeline.cycleAt(reached);
    if (cycle == null || stride.equals(BigInteger.ONE) || !known.generation().equals(reached)) {
      return runTo(wanted, budget);
    }
    BigInteger lapped = reached.add(cycle.wholeLapsIn(stride).max(cycle.length()));
    if (lapped.compareTo(gapEnd) < 0 && timeline.headOf(lapped) == timeline.headOf(reached)) {
      timeline.populations.add(lapped, known.population());
    }
    reached = lapped.min(gapEnd);
    return true;
  }

  private boolean runTo(BigInteger wanted, Budget budget) {
    Checkpoint origin = timeline.checkpointAt(wanted);
    if (origin.bytes > MAX_BYTES) {
      return false;
    }
    if (universe == null || universe.generation().compareTo(origin.generation()) < 0) {
      universe = opener.apply(origin.board);
    }
    universe.advance(wanted.subtract(universe.generation()), budget);
    if (universe.generation().equals(wanted)) {
      timeline.populations.add(wanted, universe.population());
      reached = wanted;
    }
    return true;
  }
}
