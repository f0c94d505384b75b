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
    int side = memory[SAMPLE_SIDE];
    boolean onePlane = memory[SPAN] == memory[PLANE_STRIDE];
    for (int left = memory[LEFT]; left < memory[RIGHT]; left += side) {
      if (onePlane && left >= 0 && left + 2 * side <= Math.min((left | 31) + 1, memory[RIGHT])) {
        countPair(memory, first + (left >> 5), rows, ~(-1 << side) << left, out);
        out += 2;
        left += side;
        continue;
      }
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

  /** Counts some columns of a word and as many to their right, in one walk down. */
  private static void countPair(int[] memory, int first, int rows, int columns, int out) {
    int stride = memory[STRIDE];
    int next = columns << memory[SAMPLE_SIDE];
    int count = 0;
    int nextCount = 0;
    for (int at = first, end = first + rows * stride; at < end; at += stride) {
      int cells = memory[at];
      count += Integer.bitCount(cells & columns);
      nextCount += Integer.bitCount(cells & next);
    }
    memory[out] = count;
    memory[out + 1] = nextCount;
  }
}
