package dev.lifeboard.engine.algorithm.tiles;

import static dev.lifeboard.engine.kernel.TileLayout.LINKS;

import dev.lifeboard.engine.algorithm.common.AwakeSet;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;

/**
 * Makes and wakes the missing tiles that the first so many listed ones have reached, as {@link
 * StepTiles} noted them. Gives how far down the list it got before the capacity ran out.
 */
final class MakeWantedTiles implements Routine {
  @Override
  public int run(int[] memory, Stepper stepper, int listed, int capacity, int thread) {
    for (int index = 0; index < listed; index++) {
      int wanted = memory[memory[Tiles.PER_LISTED] + index];
      if (wanted != 0) {
        if (memory[Tiles.COUNT] + LINKS >= capacity) {
          return index;
        }
        Tiles.wake(memory, memory[memory[AwakeSet.LIST] + index], wanted);
      }
    }
    return listed;
  }
}
