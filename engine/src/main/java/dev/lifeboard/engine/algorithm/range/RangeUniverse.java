package dev.lifeboard.engine.algorithm.range;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.range.RangeRule;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.Cycle;
import dev.lifeboard.engine.universe.Deadline;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a range rule on any field. Until it first advances, and after an edit, its cells are a plain
 * pattern, so opening one costs next to nothing.
 */
public final class RangeUniverse implements InteractiveUniverse {
  private final RangeRule rule;
  private final Topology topology;
  private final Supplier<RangeStepper> newStepper;
  private @Nullable RangeStepper stepper;

  /** The cells, unless the stepper has them. */
  private Pattern resting;

  private BigInteger generation;
  private CycleWatch watch = new CycleWatch();
  private boolean steppedOnce;

  /**
   * Of a kernel it uses only the memory and the routines.
   *
   * @throws InputException if the field is too small for the rule
   */
  public RangeUniverse(Board board, Supplier<Kernel> kernels, int megabytes, ParallelFor parallel) {
    rule = (RangeRule) board.rule();
    topology = board.topology();
    if (!topology.widenedFor(rule).equals(topology)) {
      throw new InputException("range.smallField", rule.range(), 2 * rule.range());
    }
    resting = board.cells().croppedTo(topology);
    generation = board.generation();
    newStepper = () -> new RangeStepper(rule, topology, kernels.get(), parallel, megabytes);
  }

  @Override
  public Rule rule() {
    return rule;
  }

  @Override
  public Topology topology() {
    return topology;
  }

  @Override
  public BigInteger generation() {
    return generation;
  }

  private @Nullable TiledCells tiled() {
    return stepper == null ? null : stepper.cells();
  }

  @Override
  public BigInteger population() {
    TiledCells tiled = tiled();
    return tiled == null ? resting.population() : BigInteger.valueOf((long) tiled.population());
  }

  @Override
  public @Nullable Box bounds() {
    TiledCells tiled = tiled();
    return tiled == null ? resting.bounds() : tiled.bounds();
  }

  @Override
  public @Nullable BirthsAndDeaths turnover() {
    return steppedOnce && stepper != null ? stepper.turnover() : null;
  }

  @Override
  public BigInteger advance(BigInteger generations, Budget budget) {
    if (generations.signum() <= 0) {
      return BigInteger.ZERO;
    }
    BigInteger start = generation;
    BigInteger target = start.add(generations);
    steppedOnce = false;
    boolean going = true;
    while (going && generation.compareTo(target) < 0) {
      going = step(target, budget);
    }
    steppedOnce = going && generations.equals(BigInteger.ONE);
    return generation.subtract(start);
  }

  /** Takes one step, after skipping any whole laps. Returns false if the budget ran out first. */
  private boolean step(BigInteger target, Budget budget) {
    RangeStepper running = stepper == null ? newStepper.get() : stepper;
    stepper = running;
    if ((watch.wantsCells() || running.needsLoadingAfresh()) && !prepareSnapshot(budget)) {
      return false;
    }
    if (running.needsLoadingAfresh()) {
      rest();
    } else if (watch.wantsCells()) {
      watch.show(cells(), generation);
    }
    Cycle cycle = watch.cycle();
    if (cycle != null) {
      generation =
          generation.add(cycle.wholeLapsIn(target.subtract(generation).subtract(BigInteger.ONE)));
    }

    TiledCells next = running.step(resting, generation, budget);
    if (next == null) {
      return false;
    }
    resting = Pattern.EMPTY;
    generation = generation.add(BigInteger.ONE);
    // The same cells on another background are another board.
    watch.stepped(Background.of(rule, topology).isAliveAt(generation) ? ~next.hash() : next.hash());
    return true;
  }

  @Override
  public @Nullable Cycle cycle() {
    return topology.isFinite() ? watch.cycle() : null;
  }

  private void rest() {
    resting = cells();
    if (stepper != null) {
      stepper.unload();
    }
    watch = new CycleWatch();
    steppedOnce = false;
  }

  @Override
  public void paint(Pattern shape, int state) {
    rest();
    resting = resting.painted(shape.croppedTo(topology), state);
  }

  @Override
  public void draw(Raster raster) {
    TiledCells tiled = tiled();
    if (tiled == null) {
      resting.draw(raster);
    } else {
      tiled.draw(raster);
    }
  }

  @Override
  public boolean prepareSnapshot(Budget budget) {
    return gathered(budget) != null;
  }

  private @Nullable Pattern gathered(Budget budget) {
    TiledCells tiled = tiled();
    return tiled == null ? resting : tiled.gather(budget);
  }

  private Pattern cells() {
    return requireNonNull(gathered(Deadline.NEVER));
  }

  @Override
  public Board snapshot() {
    return new Board(rule, topology, generation, cells());
  }
}
