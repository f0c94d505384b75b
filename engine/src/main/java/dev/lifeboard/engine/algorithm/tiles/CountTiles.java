package dev.lifeboard.engine.algorithm.tiles;

import static dev.lifeboard.engine.kernel.TileLayout.ROWS;

import dev.lifeboard.engine.algorithm.common.BitPlanes;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;

/** Counts the occupied cells in so many planes of one copy of the tiles. */
final class CountTiles implements Routine {
  /** The cells of the present copy. */
  static final int POPULATION = 0;

  /** Those of them that the other copy lacks. */
  static final int BIRTHS = 1;

  /** The cells that only the other copy has. */
  static final int DEATHS = 2;

  @Override
  public int run(int[] memory, Stepper stepper, int planes, int what, int thread) {
    int copyWords = planes * ROWS;
    int copy = memory[what == DEATHS ? Tiles.OTHER : Tiles.PRESENT];
    int unless = memory[Tiles.PRESENT] + memory[Tiles.OTHER] - 2 * copy;
    int count = 0;
    for (int tile = 1; tile < memory[Tiles.END]; tile++) {
      int first = Tiles.headerOf(memory, tile) + copy;
      for (int at = first; at < first + ROWS; at++) {
        int cells = BitPlanes.occupied(memory, at, copyWords, ROWS);
        if (what != POPULATION) {
          cells &= ~BitPlanes.occupied(memory, at + unless, copyWords, ROWS);
        }
        count += Integer.bitCount(cells);
      }
    }
    return count;
  }
}
