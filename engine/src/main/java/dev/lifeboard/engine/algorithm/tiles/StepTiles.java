package dev.lifeboard.engine.algorithm.tiles;

import static dev.lifeboard.engine.algorithm.common.AwakeSet.mark;

import dev.lifeboard.engine.algorithm.common.AwakeSet;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.kernel.TileLayout;

/** Steps a stretch of the list of awake tiles, and marks every tile that their changes reach. */
final class StepTiles implements Routine {
  static final int PHASE = Tiles.END_OF_HEADER;
  static final int GENERATIONS = PHASE + 1;

  /**
   * Set if a change reached a tile that does not exist. Each listed tile's word then has the set of
   * such links.
   */
  static final int TILES_WANTED = GENERATIONS + 1;

  private static final int CORNERS = 0b101_000_101;

  @Override
  public int run(int[] memory, Stepper stepper, int first, int end, int thread) {
    for (int batch = first; batch < end; batch += Stepper.MAX_TILES) {
      int count = Math.min(Stepper.MAX_TILES, end - batch);
      int list = memory[AwakeSet.LIST] + batch;
      int reaches = memory[Tiles.PER_LISTED] + batch;
      stepper.stepTiles(
          memory,
          list,
          count,
          reaches,
          memory[Tiles.PRESENT],
          memory[Tiles.OTHER],
          memory[PHASE],
          memory[GENERATIONS],
          thread);
      wakeReached(memory, list, count, reaches, AwakeSet.marksOf(memory, thread));
    }
    return 0;
  }

  private static void wakeReached(int[] memory, int list, int count, int reaches, int marks) {
    for (int index = 0; index < count; index++) {
      int header = TileLayout.FIRST + memory[list + index] * memory[Tiles.TILE_WORDS];
      int reach = memory[reaches + index];
      int wanted = reach & memory[header + Tiles.MISSING];
      memory[reaches + index] = wanted;
      if (wanted != 0) {
        memory[TILES_WANTED] = 1;
      }
      if (reach != 0) {
        wake(memory, marks, header, reach ^ wanted);
      }
    }
  }

  private static void wake(int[] memory, int marks, int header, int links) {
    mark(memory, marks, memory[header + 1], links >> 1);
    mark(memory, marks, memory[header + 3], links >> 3);
    mark(memory, marks, memory[header + 4], links >> 4);
    mark(memory, marks, memory[header + 5], links >> 5);
    mark(memory, marks, memory[header + 7], links >> 7);
    if ((links & CORNERS) != 0) {
      mark(memory, marks, memory[header], links);
      mark(memory, marks, memory[header + 2], links >> 2);
      mark(memory, marks, memory[header + 6], links >> 6);
      mark(memory, marks, memory[header + 8], links >> 8);
    }
  }
}
