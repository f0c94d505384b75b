package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.Topology;

/**
 * How far to run a board before saying that it has not settled. No clock is involved, so the answer
 * is the same on any machine.
 *
 * @param work the most cells, summed over the generations
 */
public record RunLimit(int generations, double work) {
  public static final int MAX_GENERATIONS = 1_000_000_000;

  /** A few seconds at worst, and enough for the longest-lived classic methuselahs. */
  public static final RunLimit USUAL = new RunLimit(100_000, 200e6);

  /** A finite field is stepped whole, this many cells for the cost of one live cell elsewhere. */
  private static final double FIELD_CELLS_PER_UNIT = 256;

  /** So many generations, however long they take. */
  public static RunLimit upTo(int generations) {
    return new RunLimit(generations, Double.MAX_VALUE);
  }

  /** So many times as far, up to {@link #MAX_GENERATIONS}. */
  public RunLimit times(int factor) {
    return new RunLimit(
        (int) Math.min(MAX_GENERATIONS, (double) generations * factor), work * factor);
  }

  static double costOfGeneration(Board board, double population) {
    Topology field = board.topology();
    int range = board.rule().range();
    if (range > 1) {
      // Such a rule steps the cells and all that lies in range of them.
      return population + 4 * range * range;
    }
    return field.isFinite() ? field.width() * field.height() / FIELD_CELLS_PER_UNIT : population;
  }
}
