package dev.lifeboard.engine.algorithm.finite;

import static dev.lifeboard.engine.algorithm.finite.GridLayout.HEIGHT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.OTHER;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.PLANE_STRIDE;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.PRESENT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.ROW_WORDS;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.STRIDE;

import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;

/** Steps every cell in a range of bands, which are the whole width of the field. */
final class StepBands implements Routine {
  /** A band is short enough for the cache to hold the lines that a walk down it touches. */
  static final int BAND_ROWS = 32;

  @Override
  public int run(int[] memory, Stepper stepper, int first, int end, int thread) {
    for (int band = first; band < end; band++) {
      int top = band * BAND_ROWS;
      int rows = Math.min(BAND_ROWS, memory[HEIGHT] - top);
      int at = top * memory[STRIDE];
      stepper.stepRows(
          memory,
          memory[PRESENT] + at,
          memory[OTHER] + at,
          memory[ROW_WORDS],
          rows,
          memory[STRIDE],
          memory[PLANE_STRIDE],
          thread);
      GridLayout.fillSides(memory, memory[OTHER], top, rows);
    }
    return 0;
  }
}
