package dev.lifeboard.engine.algorithm.finite;

import static dev.lifeboard.engine.algorithm.finite.GridLayout.HEIGHT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.OTHER;
import static dev.lifeboard.engine.kernel.Stepper.PATCH_ROWS;

import dev.lifeboard.engine.algorithm.common.AwakeSet;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;

/**
 * Fills the ghost cells beside the first so many listed patches, once all have been stepped. Gives
 * 1 if any of them lies on an edge of the field, and otherwise 0.
 */
final class FillPatchSides implements Routine {
  @Override
  public int run(int[] memory, Stepper stepper, int listed, int unused, int thread) {
    int columns = GridLayout.patchColumns(memory);
    int onEdge = 0;
    for (int index = 0, filled = -1; index < listed; index++) {
      int patch = memory[memory[AwakeSet.LIST] + index];
      int row = patch / columns;
      int column = patch - row * columns;
      if (row != filled && (column == 0 || column == columns - 1)) {
        int top = row * PATCH_ROWS;
        GridLayout.fillSides(
            memory, memory[OTHER], top, Math.min(PATCH_ROWS, memory[HEIGHT] - top));
        filled = row;
      }
      if (row == filled || row == 0 || row == GridLayout.patchRows(memory) - 1) {
        onEdge = 1;
      }
    }
    return onEdge;
  }
}
