package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered 16x16 soups on the infinite plane until they settle. A soup's result depends on
 * rule, seed and number alone, so any number of searches, a thread each, can share the numbers out.
 */
public final class SoupSearch {
  /** A soup that passes either of these is given up. */
  public static final int MAX_GENERATIONS = 120_000;

  public static final int MAX_CELLS = 20_000;

  private static final int SIDE = 16;
  private static final int DENSITY = 50;

  private final BoardRunner runner;
  private final CensusTaker censusTaker;
  private final Rule rule;
  private final long seed;

  public SoupSearch(UniverseFactory universes, Rule rule, long seed) {
    CensusTaker.requireSuited(rule);
    this.runner = new BoardRunner(universes.using(Algorithm.TILES), () -> 0);
    this.censusTaker = new CensusTaker(runner, rule);
    this.rule = rule;
    this.seed = seed;
  }

  /** Neighbouring seeds are spread far apart, so that they share no soups. */
  Board soup(long number) {
    return Board.of(
        rule, Topology.INFINITE, Soup.of(SIDE, SIDE, seed * 0x9E3779B97F4A7C15L + number, DENSITY));
  }

  /** What a soup leaves, spaceships included, or null if it does not settle. */
  public @Nullable Census ashOf(long number) {
    InteractiveUniverse universe = runner.open(soup(number));
    AshDetector settling = new AshDetector(censusTaker);
    for (int generation = 0; generation < MAX_GENERATIONS; generation += AshDetector.STRIDE) {
      int population = runner.advance(universe, AshDetector.STRIDE).population().intValue();
      Census ash = settling.look(universe, population);
      if (ash != null || population > MAX_CELLS) {
        return ash;
      }
    }
    return null;
  }
}
