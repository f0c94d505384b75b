package dev.lifeboard.engine.algorithm.finite;

import static dev.lifeboard.engine.algorithm.finite.GridLayout.COPY_WORDS;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.HEIGHT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.LINE;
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

  /** Up to this length, a copy of the field is near enough in the caches. */
  private static final int CACHED_WORDS = 1 << 19;

  @Override
  public int run(int[] memory, Stepper stepper, int first, int end, int thread) {
    for (int band = first; band < end; band++) {
      int top = band * BAND_ROWS;
      int rows = Math.min(BAND_ROWS, memory[HEIGHT] - top);
      int at = top * memory[STRIDE];
      if (memory[COPY_WORDS] > CACHED_WORDS) {
        prefetch(memory, memory[PRESENT] + at, rows, thread);
      }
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

  /**
   * Reads a word from each cache line of some rows, in order. A processor fetches ahead of such
   * reads, but not of a stepper's walk down a column, which would wait for every line.
   */
  private static void prefetch(int[] memory, int first, int rows, int thread) {
    int read = 0;
    for (int plane = 0; plane < memory[COPY_WORDS]; plane += memory[PLANE_STRIDE]) {
      for (int at = first + plane, end = at + rows * memory[STRIDE]; at < end; at += LINE) {
        read |= memory[at];
      }
    }
    // Without this, a compiler would drop the reads.
    memory[GridLayout.PER_THREAD + thread * LINE] = read;
  }
}
