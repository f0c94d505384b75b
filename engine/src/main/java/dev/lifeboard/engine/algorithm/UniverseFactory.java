package dev.lifeboard.engine.algorithm;

import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.algorithm.finite.FiniteUniverse;
import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.util.ArrayList;
import java.util.List;

/**
 * Opens a board as the kind of universe that its field needs. It remembers compiled rules, and so
 * serves one thread.
 */
public final class UniverseFactory {
  public static final int DEFAULT_MEGABYTES = 512;
  private static final int RULES_REMEMBERED = 8;

  private final Backend backend;
  private final Algorithm algorithm;
  private final int megabytes; private final ParallelFor parallel;
  private final List<CompiledRule> compiled;

  public UniverseFactory(Backend backend) {
    this(backend, Algorithm.AUTO, DEFAULT_MEGABYTES, ParallelFor.IN_ORDER, new ArrayList<>());
  }

  private UniverseFactory(
      Backend backend, Algorithm algorithm, int megabytes, ParallelFor parallel, List<CompiledRule> compiled) { this.parallel = parallel;
    this.backend = backend;
    this.algorithm = algorithm;
    this.megabytes = megabytes;
    this.compiled = compiled;
  }

  public UniverseFactory using(Algorithm algorithm) {
    return new UniverseFactory(backend, algorithm, megabytes, parallel, compiled); }

/** Lets large boards use more threads. The cells come out the same with any number. */
public UniverseFactory sharing(ParallelFor parallel) { return new UniverseFactory(backend, algorithm, megabytes, parallel, compiled);
  }

  /** Limits the working memory of each algorithm on the infinite plane. */
  public UniverseFactory cappedAt(int megabytes) {
    return new UniverseFactory(backend, algorithm, Math.max(1, megabytes), parallel, compiled);
  }

  /** Cells outside a finite field, or in a state that the rule lacks, are left out. */
  public InteractiveUniverse open(Board board) {
    Board legal = board.withCells(board.cells().limitedTo(board.rule().states()));
    CompiledRule rule = compile(board.rule(), board.background());
    return board.topology().isFinite()
        ? new FiniteUniverse(legal, rule, parallel)
        : new InfiniteUniverse(legal, rule, chooserFor(legal), megabytes, parallel);
  }

  private AlgorithmChooser chooserFor(Board board) {
return algorithm == Algorithm.AUTO ? new TrialChooser(board.cells()) : () -> algorithm == Algorithm.HASHLIFE;
  }

  private CompiledRule compile(Rule rule, Background background) {
    for (CompiledRule known : compiled) {
      if (known.rule().equals(rule) && known.background() == background) {
        return known;
      }
    }
    if (compiled.size() == RULES_REMEMBERED) {
      compiled.remove(0);
    }
    CompiledRule made = CompiledRule.of(rule, background, backend);
    compiled.add(made);
    return made;
  }
}
