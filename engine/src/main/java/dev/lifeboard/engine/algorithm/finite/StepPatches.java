package dev.lifeboard.engine.algorithm.finite;

import static dev.lifeboard.engine.algorithm.finite.GridLayout.ARGUMENTS;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.HEIGHT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.OTHER;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.PLANE_STRIDE;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.PRESENT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.STRIDE;
import static dev.lifeboard.engine.kernel.Stepper.PATCH_ROWS;
import static dev.lifeboard.engine.kernel.Stepper.PATCH_WORDS;

import dev.lifeboard.engine.algorithm.common.AwakeSet;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;

/**
 * Steps a stretch of the list of awake patches. Where the result differs from the generation that
 * it overwrote, it marks the patches that can see the difference, as if the field were a plain
 * torus.
 */
final class StepPatches implements Routine {
  /** Set if a difference reached an edge of the field. */
  static final int EDGE_REACHED = ARGUMENTS;

  @Override
  public int run(int[] memory, Stepper stepper, int first, int end, int thread) {
    int marks = AwakeSet.marksOf(memory, thread);
    int changes = GridLayout.PER_THREAD + thread * GridLayout.LINE;
    int columns = GridLayout.patchColumns(memory);
    for (int index = first; index < end; index++) {
      int patch = memory[memory[AwakeSet.LIST] + index];
      int row = patch / columns;
      int column = patch - row * columns;
      int at = row * PATCH_ROWS * memory[STRIDE] + column * PATCH_WORDS;
      stepper.stepPatch(
          memory,
          memory[PRESENT] + at,
          memory[OTHER] + at,
          Math.min(PATCH_ROWS, memory[HEIGHT] - row * PATCH_ROWS),
          memory[STRIDE],
          memory[PLANE_STRIDE],
          changes,
          thread);
      for (int down = 0; down < 3; down++) {
        wake(memory, marks, changes + down * PATCH_WORDS, column, row + down - 1);
      }
    }
    return 0;
  }

  /** Marks the patches of a row that can see changes in some columns of a patch. */
  private static void wake(int[] memory, int marks, int changes, int column, int row) {
    int columns = GridLayout.patchColumns(memory);
    int any = 0;
    for (int word = 0; word < PATCH_WORDS; word++) {
      any |=
          memory[changes + word]
              & GridLayout.columnsFrom(memory, 32 * (column * PATCH_WORDS + word));
    }
    if (any == 0) {
      return;
    }
    int start = wrapped(memory, row, GridLayout.patchRows(memory)) * columns;
    AwakeSet.mark(memory, marks, start + column, 1);
    if ((memory[changes] & 1) != 0) {
      AwakeSet.mark(memory, marks, start + wrapped(memory, column - 1, columns), 1);
    }
    // The field's last column may be anywhere in its patch.
    if (memory[changes + PATCH_WORDS - 1] < 0 || column == columns - 1) {
      AwakeSet.mark(memory, marks, start + wrapped(memory, column + 1, columns), 1);
    }
  }

  private static int wrapped(int[] memory, int place, int places) {
    if (place >= 0 && place < places) {
      return place;
    }
    memory[EDGE_REACHED] = 1;
    return place < 0 ? places - 1 : 0;
  }
}
