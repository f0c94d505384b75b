package dev.lifeboard.engine.kernel;

import static dev.lifeboard.engine.kernel.TileLayout.ROWS;

/** Moves one plane of a square of leaves to and from 32 rows of another array, in plain Java. */
public final class LeafRows {
  private LeafRows() {}

  /** Copies out the four leaves whose places start at {@code square}. */
  public static void gather(int[] memory, int square, int[] rows, int first) {
    for (int y = 0; y < ROWS; y++) {
      int west = square + 2 * (y >> 4);
      int shift = (y & 8) << 1;
      rows[first + y] =
          (memory[memory[west] + (y & 7)] >>> shift & 0xFFFF)
              | memory[memory[west + 1] + (y & 7)] >>> shift << 16;
    }
  }

  /** Writes the middle of the rows as a leaf. */
  public static void commit(int[] memory, int to, int[] rows, int first) {
    for (int j = 0, row = first + 8; j < Stepper.LEAF_WORDS; j++, row++) {
      memory[to + j] = (rows[row] >>> 8 & 0xFFFF) | rows[row + 8] >>> 8 << 16;
    }
  }
}
