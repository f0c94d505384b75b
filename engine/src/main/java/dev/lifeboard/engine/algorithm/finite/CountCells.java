package dev.lifeboard.engine.algorithm.finite;

import static dev.lifeboard.engine.algorithm.finite.GridLayout.HEIGHT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.PLANE_STRIDE;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.STRIDE;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.WIDTH;

import dev.lifeboard.engine.algorithm.common.BitPlanes;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;

/** Counts the population of one copy of a field, less those of another unless that is 0. */
final class CountCells implements Routine {
  @Override
  public int run(int[] memory, Stepper stepper, int copy, int unless, int thread) {
    int last = (memory[WIDTH] - 1) >> 5;
    int lastColumns = GridLayout.columnsFrom(memory, 32 * last);
    int span = memory[GridLayout.COUNTED_WORDS];
    int planeStride = memory[PLANE_STRIDE];
    int count = 0;
    for (int row = 0; row < memory[HEIGHT]; row++) {
      int cells = 0;
      for (int at = row * memory[STRIDE], end = at + last; at <= end; at++) {
        cells = BitPlanes.occupied(memory, copy + at, span, planeStride);
        if (unless != 0) {
          cells &= ~BitPlanes.occupied(memory, unless + at, span, planeStride);
        }
        count += Integer.bitCount(cells);
      }
      count -= Integer.bitCount(cells & ~lastColumns);
    }
    return count;
  }
}
