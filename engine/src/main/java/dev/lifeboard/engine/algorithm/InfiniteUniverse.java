package dev.lifeboard.engine.algorithm;

import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.algorithm.common.CountedCells;
import dev.lifeboard.engine.algorithm.common.InfiniteAlgorithm;
import dev.lifeboard.engine.algorithm.hashlife.HashLife;
import dev.lifeboard.engine.algorithm.tiles.TileAlgorithm;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.split.SplitPoint;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.Deadline;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Runs a board without edges, handing its cells to tiles or to HashLife as an {@link
 * AlgorithmChooser} says. While it is being edited the cells are a plain pattern, and neither holds
 * them.
 */
final class InfiniteUniverse implements InteractiveUniverse {
  private static final double SLICE_MILLIS = 3;

  /** Roughly what it costs to carry one leaf from one algorithm to the other. */
  private static final double HANDOVER_MILLIS_PER_LEAF = 0.004;

  private final Rule rule;
  private final CompiledRule compiled;

  private final int megabytes;
  private final ParallelFor parallel;
  private final AlgorithmChooser chooser;
  private final CountedCells counted;
  private @Nullable InfiniteAlgorithm tiles;
  private @Nullable InfiniteAlgorithm hashLife;

  /** The algorithm that has the cells, or null if {@link #resting} has them. */
  private @Nullable InfiniteAlgorithm holder;

  private Pattern resting;
  private BigInteger generation;
  private boolean steppedOnce;

  InfiniteUniverse(
      Board board,
      CompiledRule compiled,
      AlgorithmChooser chooser,
      int megabytes,
      ParallelFor parallel) {
    this.parallel = parallel;
    this.rule = board.rule();
    this.compiled = compiled;
    this.chooser = chooser;
    this.counted = new CountedCells(rule);
    this.megabytes = megabytes;
    this.resting = board.cells();
    this.generation = board.generation();
    if (!chooser.prefersHashing() && TileAlgorithm.isWorthSharing(resting)) {
      parallel.prepare();
    }
  }

  @Override
  public Rule rule() {
    return rule;
  }

  @Override
  public Topology topology() {
    return Topology.INFINITE;
  }

  @Override
  public BigInteger generation() {
    return generation;
  }

  @Override
  public BigInteger population() {
    return holder == null ? counted.of(resting).population() : holder.population();
  }

  @Override
  public @Nullable Box bounds() {
    return holder == null ? counted.of(resting).bounds() : holder.bounds();
  }

  @Override
  public @Nullable BirthsAndDeaths turnover() {
    return steppedOnce && holder != null ? holder.turnover() : null;
  }

  @Override
  public BigInteger advance(BigInteger generations, Budget budget) {
    if (tiles == null && hashLife == null) {
      chooser.expect(generations.doubleValue());
    }
    BigInteger left = generations;
    int forfeits = 0;
    for (boolean first = true; left.signum() > 0 && (first || !budget.spent()); first = false) {
      steppedOnce = false;
      BigInteger done = runSlice(left, budget);
      if (done != null) {
        generation = generation.add(done);
        left = left.subtract(done);
        steppedOnce = left.signum() == 0 && generations.equals(BigInteger.ONE);
        forfeits = done.signum() > 0 ? 0 : forfeits;
      } else if (++forfeits == 2 || !chooser.forfeit()) {
        throw new InputException("universe.outOfMemory", generation, megabytes);
      }
    }
    return generations.subtract(left);
  }

  private @Nullable BigInteger runSlice(BigInteger wanted, Budget budget) {
    InfiniteAlgorithm algorithm = chooser.prefersHashing() ? hashLife() : tiles();
    if (algorithm != holder) {
      if (holder != null && !holder.gather(sliceOf(budget))) {
        return BigInteger.ZERO;
      }
      rest();
      InfiniteAlgorithm.Load load = algorithm.load(resting, budget);
      if (load != InfiniteAlgorithm.Load.DONE) {
        return load == InfiniteAlgorithm.Load.UNFINISHED ? BigInteger.ZERO : null;
      }
      holder = algorithm;
    }
    double effortBefore = algorithm.effort();
    BigInteger done = algorithm.advance(wanted, generation.testBit(0), sliceOf(budget));
    if (done != null) {
      chooser.record(
          done.doubleValue(),
          algorithm.effort() - effortBefore,
          wanted.subtract(done).doubleValue(),
          () -> algorithm.leaves() * HANDOVER_MILLIS_PER_LEAF);
    }
    return done;
  }

  private static Budget sliceOf(Budget budget) {
    return new Deadline(budget, budget.millis() + SLICE_MILLIS);
  }

  private InfiniteAlgorithm tiles() {
    if (tiles == null) {
      tiles = new TileAlgorithm(compiled, megabytes, parallel);
    }
    return tiles;
  }

  @SplitPoint(SplitPoint.RARE)
  private InfiniteAlgorithm hashLife() {
    if (hashLife == null) {
      hashLife = new HashLife(compiled, megabytes);
    }
    return hashLife;
  }

  private void rest() {
    resting = cells();
    holder = null;
  }

  private Pattern cells() {
    return holder == null ? resting : holder.cells();
  }

  @Override
  public void paint(Pattern shape, int state) {
    rest();
    resting = resting.painted(shape, state);
  }

  @Override
  public void draw(Raster raster) {
    if (holder == null) {
      counted.draw(resting, raster);
    } else {
      holder.draw(raster);
    }
  }

  @Override
  public boolean prepareSnapshot(Budget budget) {
    while (holder != null && !holder.gather(sliceOf(budget))) {
      if (budget.spent()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public Board snapshot() {
    return new Board(rule, Topology.INFINITE, generation, cells());
  }
}
