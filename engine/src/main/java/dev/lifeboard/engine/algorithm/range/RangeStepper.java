package dev.lifeboard.engine.algorithm.range;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.range.RangeRule;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import dev.lifeboard.engine.universe.Budget;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Owns a kernel, loads a pattern into it and steps that, one generation at a time. */
final class RangeStepper {
  /** A pattern's frame is then small enough for {@link #NEAR}. */
  private static final BigInteger WIDEST = BigInteger.valueOf(100_000_000);

  /** Coordinates are {@code int}s, so cells that leave this area must be loaded afresh. */
  private static final Area NEAR = new Area(0, 0, 0, 0).grown(900_000_000);

  private static final int WORDS_PER_MEGABYTE = 1 << 18;
  private static final int MOST_WORDS = 1 << 29;
  private static final double WORK_BETWEEN_POLLS = 1 << 20;
  private static final double WORK_PER_ROUND = 1 << 10;

  private final RangeRule rule;
  private final Topology topology;
  private final Kernel kernel;
  private final ParallelFor parallel;
  private final int megabytes;
  private final RangeProgram program;
  private final TileSpace space;
  private @Nullable TileLoader loader;
  private Round.@Nullable Setting setting;
  private @Nullable TiledCells cells;
  private @Nullable Round round;
  private double workSincePoll;
  private double births;
  private double deaths;

  RangeStepper(
      RangeRule rule, Topology topology, Kernel kernel, ParallelFor wanted, int megabytes) {
    this.rule = rule;
    this.topology = topology;
    this.kernel = kernel;
    this.megabytes = megabytes;
    int cap = (int) Math.min(MOST_WORDS, (double) megabytes * WORDS_PER_MEGABYTE);
    program = new RangeProgram(rule, Background.of(rule, topology), kernel, wanted.threads(), cap);
    parallel = program.threads() == 1 ? ParallelFor.IN_ORDER : wanted;
    space = new TileSpace(kernel, program.end(), cap);
  }

  /** The present generation, or null if none has been loaded. */
  @Nullable TiledCells cells() {
    return cells;
  }

  boolean needsLoadingAfresh() {
    return cells != null && !cells.liesWithin(NEAR);
  }

  void unload() {
    loader = null;
    cells = null;
    round = null;
  }

  BirthsAndDeaths turnover() {
    return new BirthsAndDeaths(
        BigInteger.valueOf((long) births), BigInteger.valueOf((long) deaths));
  }

  /**
   * Steps the present generation, after loading {@code start} if there is none. Returns null if the
   * budget ran out first; the next call goes on from the same place.
   */
  @Nullable TiledCells step(Pattern start, BigInteger generation, Budget budget) {
    TiledCells present = cells == null ? load(start, generation, budget) : cells;
    if (present == null) {
      return null;
    }
    Round making = round == null ? new Round(requireNonNull(setting), present.tiles()) : round;
    round = making;
    program.chooseTests(generation.testBit(0));
    do {
      if (workSincePoll >= WORK_BETWEEN_POLLS) {
        workSincePoll = 0;
        if (budget.spent()) {
          return null;
        }
      }
      double work = making.isDone() ? 0 : making.workSome();
      if (work < 0) {
        throw outOfMemory(generation);
      }
      workSincePoll += work + WORK_PER_ROUND;
    } while (!making.isDone());

    round = null;
    cells = present.replacedBy(making.tiles());
    births = making.births();
    deaths = present.population() + births - cells.population();
    return cells;
  }

  private @Nullable TiledCells load(Pattern start, BigInteger generation, Budget budget) {
    Box bounds = start.bounds();
    if (bounds != null && bounds.width().max(bounds.height()).compareTo(WIDEST) > 0) {
      throw new InputException("range.tooWide", WIDEST);
    }
    TileLoader loading = loader == null ? new TileLoader(kernel, space, start) : loader;
    loader = loading;
    do {
      if (!loading.loadSome()) {
        loader = null;
        throw outOfMemory(generation);
      }
    } while (!loading.isDone() && !budget.spent());
    if (loading.isDone()) {
      setting = settingFrom(start.frame());
      cells = loading.finish();
      loader = null;
    }
    return cells;
  }

  private Round.Setting settingFrom(Box frame) {
    int left = topology.left() - frame.x().intValue();
    int top = topology.top() - frame.y().intValue();
    Area open = NEAR.grown(2 * rule.range());
    Area field =
        new Area(
            topology.isBoundedX() ? left : open.left(),
            topology.isBoundedY() ? top : open.top(),
            topology.isBoundedX() ? left + topology.width() : open.right(),
            topology.isBoundedY() ? top + topology.height() : open.bottom());
    int parity = rule.geometry().isFlipped(left, top) ? 1 : 0;
    return new Round.Setting(
        kernel,
        parallel,
        program,
        space,
        field,
        FieldCopy.around(topology, field, rule.range()),
        parity,
        topology.isFinite() && rule.bornFromNothing());
  }

  private InputException outOfMemory(BigInteger generation) {
    return new InputException("universe.outOfMemory", generation, megabytes);
  }
}
