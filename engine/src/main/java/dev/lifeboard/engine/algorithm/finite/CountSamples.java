package dev.lifeboard.engine.algorithm.finite;

import static dev.lifeboard.engine.algorithm.finite.GridLayout.ARGUMENTS;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.PLANE_STRIDE;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.PRESENT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.STRIDE;

import dev.lifeboard.engine.algorithm.common.BitPlanes;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;

/** Counts the cells of some rows for each sample of a shrunken view, and gives how many samples. */
final class CountSamples implements Routine {
  /** The first column of the first sample, which may lie before the field. */
  static final int LEFT = ARGUMENTS + 1;

  /** One past the last column to count. */
  static final int RIGHT = LEFT + 1;

  static final int SAMPLE_SIDE = RIGHT + 1;

  /** The length of the planes whose cells are counted. */
  static final int SPAN = SAMPLE_SIDE + 1;

  /** Where the counts go. */
  static final int COUNTS = SPAN + 1;

  @Override
  public int run(int[] memory, Stepper stepper, int top, int rows, int thread) {
    int first = memory[PRESENT] + top * memory[STRIDE];
    int out = memory[COUNTS];
    for (int left = memory[LEFT]; left < memory[RIGHT]; left += memory[SAMPLE_SIDE]) {
      int right = Math.min(left + memory[SAMPLE_SIDE], memory[RIGHT]);
      int count = 0;
      for (int x = Math.max(left, 0); x < right; x = (x | 31) + 1) {
        int columns = -1 << x & -1 >>> Math.max(0, (x | 31) + 1 - right);
        count += countDown(memory, first + (x >> 5), rows, columns);
      }
      memory[out++] = count;
    }
    return out - memory[COUNTS];
  }

  private static int countDown(int[] memory, int first, int rows, int columns) {
    int stride = memory[STRIDE];
    int end = first + rows * stride;
    int count = 0;
    if (memory[SPAN] == memory[PLANE_STRIDE]) {
      for (int at = first; at < end; at += stride) {
        count += Integer.bitCount(memory[at] & columns);
      }
    } else {
      for (int at = first; at < end; at += stride) {
        count +=
            Integer.bitCount(
                BitPlanes.occupied(memory, at, memory[SPAN], memory[PLANE_STRIDE]) & columns);
      }
    }
    return count;
  }
}
