package dev.lifeboard.engine.algorithm.finite;

import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.pattern.BlockGrid;
import dev.lifeboard.engine.pattern.Blocks;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.BoundsBuilder;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.Cycle;
import dev.lifeboard.engine.universe.Deadline;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Runs a board of fixed size on a {@link BitGrid}, in Golly's coordinates. B0 is literal here. */
public final class FiniteUniverse implements InteractiveUniverse {
  /** Generations are counted in an {@code int}, this many at a time. */
  private static final BigInteger BATCH = BigInteger.valueOf(1 << 30);

  private static final int BLOCKS_BETWEEN_POLLS = 2048;

  /** Up to this, any view that shows some of the field can be measured in {@code int}s. */
  private static final int MAX_PLAIN_SHRINK = 14;

  private final Rule rule;
  private final Topology topology;
  private final Box field;
  private final CompiledRule compiled;
  private final BitGrid grid;
  private final int[] block;

  /** Null once it has found the cycle, so that its copies of the field are let go. */
  private @Nullable CycleFinder finder;

  private @Nullable Cycle cycle;
  private BigInteger generation;
  private boolean steppedOnce;
  private int population = -1;

  /** The period that was just found, until the cells have been copied for its cycle. */
  private int foundPeriod;

  /** As much of the present cells as has been copied out for a snapshot. */
  private final BlockGrid gathered;

  public FiniteUniverse(Board board, CompiledRule compiled, ParallelFor parallel) {
    rule = board.rule();
    topology = board.topology();
    generation = board.generation();
    field = Box.of(topology);
    this.compiled = compiled;
    gathered = new BlockGrid(field);
    grid = new BitGrid(topology, compiled, parallel);
    finder = new CycleFinder(grid);
    block = new int[compiled.planes() * Blocks.SIDE];
    Blocks.forEach(board.cells(), field, grid::load);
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

  @Override
  public BigInteger population() {
    if (population < 0) {
      population = grid.population();
    }
    return BigInteger.valueOf(population);
  }

  @Override
  public @Nullable Box bounds() {
    BoundsBuilder extent = new BoundsBuilder();
    for (int row = 0; row < topology.height(); row++) {
      grid.include(row, extent);
    }
    return extent.box(field.x(), field.y());
  }

  @Override
  public @Nullable BirthsAndDeaths turnover() {
    return steppedOnce ? grid.turnover() : null;
  }

  @Override
  public BigInteger advance(BigInteger generations, Budget budget) {
    if (generations.signum() <= 0) {
      return BigInteger.ZERO;
    }
    BigInteger start = generation;
    BigInteger target = start.add(generations);
    boolean interrupted = !noteCycle(budget);
    while (!interrupted && generation.compareTo(target) < 0) {
      if (cycle != null) {
        // One step is always left to take, so that births and deaths can be counted.
        generation =
            generation.add(cycle.wholeLapsIn(target.subtract(generation).subtract(BigInteger.ONE)));
      }
      interrupted = !run(target.subtract(generation).min(BATCH).intValue(), budget);
      interrupted |= !noteCycle(budget) && generation.compareTo(target) < 0;
    }
    steppedOnce = !interrupted && generations.equals(BigInteger.ONE);
    return generation.subtract(start);
  }

  /** Stops early on finding the cycle, or, returning false, when the budget is spent. */
  private boolean run(int wanted, Budget budget) {
    int done = 0;
    while (done < wanted && foundPeriod == 0 && grid.step(budget)) {
      done++;
      foundPeriod = finder == null ? 0 : finder.stepped();
    }
    if (done > 0) {
      generation = generation.add(BigInteger.valueOf(done));
      cellsChanged();
    }
    return done == wanted || foundPeriod > 0;
  }

  /** Records a period that was found, if any. Returns false if the budget ran out first. */
  private boolean noteCycle(Budget budget) {
    if (foundPeriod > 0 && prepareSnapshot(budget)) {
      BigInteger length = BigInteger.valueOf(foundPeriod);
      cycle = new Cycle(generation.subtract(length), cells(), length);
      finder = null;
      foundPeriod = 0;
    }
    return foundPeriod == 0;
  }

  private void cellsChanged() {
    population = -1;
    gathered.clear();
  }

  @Override
  public void paint(Pattern shape, int state) {
    Blocks.forEach(shape, field, (cells, left, top) -> grid.paint(cells, left, top, state));
    finder = new CycleFinder(grid);
    cycle = null;
    foundPeriod = 0;
    steppedOnce = false;
    cellsChanged();
  }

  @Override
  public void draw(Raster raster) {
    Box area = raster.area();
    double dx = field.x().subtract(area.x()).doubleValue();
    double dy = field.y().subtract(area.y()).doubleValue();
    int right = clamped(area.right().subtract(field.x()), topology.width());
    int bottom = clamped(area.bottom().subtract(field.y()), topology.height());
    int firstLeft = clamped(area.x().subtract(field.x()), topology.width()) & -Blocks.SIDE;
    int firstTop = clamped(area.y().subtract(field.y()), topology.height()) & -Blocks.SIDE;
    if (!raster.showsStates() && raster.shrink() <= MAX_PLAIN_SHRINK) {
      if (firstLeft < right
          && firstTop < bottom
          && -dx < topology.width()
          && -dy < topology.height()) {
        grid.drawDensities(raster, (int) -dx, (int) -dy);
      }
      return;
    }
    for (int top = firstTop; top < bottom; top += Blocks.SIDE) {
      for (int left = firstLeft; left < right; left += Blocks.SIDE) {
        compiled.draw(raster, dx + left, dy + top, grid.readBlock(left, top, block));
      }
    }
  }

  private static int clamped(BigInteger value, int most) {
    return value.max(BigInteger.ZERO).min(BigInteger.valueOf(most)).intValue();
  }

  @Override
  public Board snapshot() {
    return new Board(rule, topology, generation, cells());
  }

  @Override
  public @Nullable Cycle cycle() {
    return cycle;
  }

  @Override
  public boolean prepareSnapshot(Budget budget) {
    for (int copied = 1; !gathered.isFull(); copied++) {
      gathered.add(
          compiled.toPattern(grid.readBlock(gathered.nextLeft(), gathered.nextTop(), block)));
      if (copied % BLOCKS_BETWEEN_POLLS == 0 && !gathered.isFull() && budget.spent()) {
        return false;
      }
    }
    return true;
  }

  private Pattern cells() {
    prepareSnapshot(Deadline.NEVER);
    return gathered.build();
  }
}
