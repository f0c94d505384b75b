package dev.lifeboard.engine.algorithm.finite;

import dev.lifeboard.engine.algorithm.common.AwakeSet;
import dev.lifeboard.engine.algorithm.common.BitPlanes;
import dev.lifeboard.engine.kernel.Stepper;

/**
 * How a finite field lies in a kernel's memory: the words at its start that describe it to the
 * routines, and the arithmetic on them that several routines share.
 *
 * <p>The field is there twice, and each generation is written over the one before the last. A copy
 * is its planes, each a row after a row with room around them for a {@link GhostRing}. The bits to
 * the right of the last column mean nothing, so every read masks them.
 */
final class GridLayout {
  static final int WIDTH = AwakeSet.END_OF_HEADER;
  static final int HEIGHT = WIDTH + 1;

  /** The words of cells in a row, which are a whole number of patches. */
  static final int ROW_WORDS = HEIGHT + 1;

  static final int STRIDE = ROW_WORDS + 1;
  static final int PLANE_STRIDE = STRIDE + 1;
  static final int COPY_WORDS = PLANE_STRIDE + 1;

  /** Where the first cell of the present generation is. */
  static final int PRESENT = COPY_WORDS + 1;

  static final int OTHER = PRESENT + 1;

  /** What {@link #fillSides} does: 1 to join the sides, 0 to wall them, and -1 for nothing. */
  static final int SIDES = OTHER + 1;

  /** The length of the planes that neighbours see, which are those with ghost cells. */
  static final int VISIBLE_WORDS = SIDES + 1;

  /** The length of the planes that hold the population. */
  static final int COUNTED_WORDS = VISIBLE_WORDS + 1;

  /** From here on, a routine may have words for its own arguments and results. */
  static final int ARGUMENTS = Stepper.DATA + 1;

  /** From here on, each thread has a cache line to itself. */
  static final int PER_THREAD = 32;

  static final int LINE = 16;

  private GridLayout() {}

  /** The bits that are on the field in a word whose first column is {@code left}. */
  static int columnsFrom(int[] memory, int left) {
    int columns = Math.max(0, memory[WIDTH] - left);
    return columns >= 32 ? -1 : (1 << columns) - 1;
  }

  static int counted(int[] memory, int at) {
    return BitPlanes.occupied(memory, at, memory[COUNTED_WORDS], memory[PLANE_STRIDE]);
  }

  static int patchColumns(int[] memory) {
    return memory[ROW_WORDS] / Stepper.PATCH_WORDS;
  }

  static int patchRows(int[] memory) {
    return (memory[HEIGHT] - 1) / Stepper.PATCH_ROWS + 1;
  }

  /** Fills the ghost cells beside some rows of a copy, unless the ring has to do it by its list. */
  static void fillSides(int[] memory, int copy, int firstRow, int rows) {
    for (int plane = 0;
        plane < memory[VISIBLE_WORDS] && memory[SIDES] >= 0;
        plane += memory[PLANE_STRIDE]) {
      fillPlaneSides(memory, copy + plane, firstRow, rows);
    }
  }

  private static void fillPlaneSides(int[] memory, int copy, int firstRow, int rows) {
    int joined = memory[SIDES];
    int past = memory[WIDTH];
    int last = past - 1;
    int own = ~(-1 << past);
    int stride = memory[STRIDE];
    for (int at = copy + firstRow * stride, end = at + rows * stride; at < end; at += stride) {
      memory[at - 1] = (memory[at + (last >> 5)] >>> last & joined) << 31;
      memory[at + (past >> 5)] = (memory[at + (past >> 5)] & own) | (memory[at] & joined) << past;
    }
  }
}
