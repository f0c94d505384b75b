package dev.lifeboard.engine.algorithm;

import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.algorithm.finite.FiniteUniverse;
import dev.lifeboard.engine.algorithm.range.RangeUniverse;
import dev.lifeboard.engine.algorithm.strip.StripUniverse;
import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.KernelPool;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.pattern.Blocks;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.range.RangeRule;
import dev.lifeboard.engine.split.SplitPoint;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import org.jspecify.annotations.Nullable;

/**
 * Opens a board as the kind of universe that its field needs. It remembers compiled rules. Threads
 * may share it, as a race only has a rule compiled twice, unless they would share a pool.
 */
public final class UniverseFactory {
  public static final int DEFAULT_MEGABYTES = 512;
  private static final int RULES_REMEMBERED = 8;

  /** A board of this many cells is slow enough to repay a longer search for a small circuit. */
  private static final double LARGE_BOARD = 2e6;

  private static final int LARGE_BOARD_ALLOWANCE = 20_000_000;

  private record Remembered(CompiledRule code, int allowance) {}

  private final Backend backend;
  private final Algorithm algorithm;
  private final int megabytes;
  private final ParallelFor parallel;
  private final @Nullable Remembered[] compiled;

  public UniverseFactory(Backend backend) {
    this(
        backend,
        Algorithm.AUTO,
        DEFAULT_MEGABYTES,
        ParallelFor.IN_ORDER,
        new Remembered[RULES_REMEMBERED]);
  }

  private UniverseFactory(
      Backend backend,
      Algorithm algorithm,
      int megabytes,
      ParallelFor parallel,
      @Nullable Remembered[] compiled) {
    this.parallel = parallel;
    this.backend = backend;
    this.algorithm = algorithm;
    this.megabytes = megabytes;
    this.compiled = compiled;
  }

  public UniverseFactory using(Algorithm algorithm) {
    return new UniverseFactory(backend, algorithm, megabytes, parallel, compiled);
  }

  /** Lets large boards use more threads. The cells come out the same with any number. */
  public UniverseFactory sharing(ParallelFor parallel) {
    return new UniverseFactory(backend, algorithm, megabytes, parallel, compiled);
  }

  /** Takes its kernels from a pool. */
  public UniverseFactory drawingOn(KernelPool pool) {
    return new UniverseFactory(
        pool.over(backend), algorithm, megabytes, parallel, new Remembered[RULES_REMEMBERED]);
  }

  /** Limits the working memory of each algorithm on the infinite plane. */
  public UniverseFactory cappedAt(int megabytes) {
    return new UniverseFactory(backend, algorithm, Math.max(1, megabytes), parallel, compiled);
  }

  /** Cells outside a finite field, or in a state that the rule lacks, are left out. */
  public InteractiveUniverse open(Board board) {
    Board legal = board.withCells(board.cells().limitedTo(board.rule().states()));
    return board.rule() instanceof LifeRule && !board.topology().isStrip()
        ? openCompiled(legal)
        : openOtherFamily(this, legal);
  }

  /** A strip, or a rule of any family but Life's own. */
  @SplitPoint(SplitPoint.FAMILIES)
  private static InteractiveUniverse openOtherFamily(UniverseFactory factory, Board board) {
    if (board.rule() instanceof RangeRule) {
      return new RangeUniverse(
          board, factory.backend.withoutCircuit(), factory.megabytes, factory.parallel);
    }
    if (board.topology().isStrip()) {
      return new StripUniverse(board, factory::open, factory.megabytes);
    }
    return factory.openCompiled(board);
  }

  private InteractiveUniverse openCompiled(Board board) {
    CompiledRule rule =
        compile(board.rule(), board.background(), isLarge(board) ? LARGE_BOARD_ALLOWANCE : 0);
    return board.topology().isFinite()
        ? new FiniteUniverse(board, rule, parallel)
        : openInfinite(board, rule);
  }

  @SplitPoint(value = SplitPoint.REST, elementNeeds = true)
  private InteractiveUniverse openInfinite(Board board, CompiledRule rule) {
    return new InfiniteUniverse(board, rule, chooserFor(board), megabytes, parallel);
  }

  private AlgorithmChooser chooserFor(Board board) {
    return algorithm == Algorithm.AUTO ? trialsFor(board) : () -> algorithm == Algorithm.HASHLIFE;
  }

  @SplitPoint(SplitPoint.RARE)
  private static AlgorithmChooser trialsFor(Board board) {
    return new TrialChooser(board);
  }

  private static boolean isLarge(Board board) {
    Topology field = board.topology();
    double cells =
        field.isFinite()
            ? (double) field.width() * field.height()
            : Blocks.count(board.cells()) * Blocks.SIDE * Blocks.SIDE;
    return cells >= LARGE_BOARD;
  }

  private CompiledRule compile(Rule rule, Background background, int allowance) {
    for (Remembered known : compiled) {
      if (known != null
          && known.code.rule().equals(rule)
          && known.code.background() == background
          && known.allowance >= allowance) {
        return known.code;
      }
    }
    CompiledRule made = CompiledRule.of(rule, background, backend, allowance);
    System.arraycopy(compiled, 0, compiled, 1, RULES_REMEMBERED - 1);
    compiled[0] = new Remembered(made, allowance);
    return made;
  }
}
