package dev.lifeboard.engine.kernel;

import static dev.lifeboard.engine.kernel.TileLayout.FIRST;
import static dev.lifeboard.engine.kernel.TileLayout.INSIDE;
import static dev.lifeboard.engine.kernel.TileLayout.RIM;
import static dev.lifeboard.engine.kernel.TileLayout.SIDE;

/** Moves one plane of a tile to and from 32 rows of another array, in plain Java. */
public final class TileRows {
  private TileRows() {}

  /** One word of the three tiles whose links start at {@code link}, as a row with its rims. */
  public static int joined(int[] memory, int link, int tileWords, int word) {
    return memory[memory[link] * tileWords + FIRST + word] >>> SIDE
        | memory[memory[link + 3] * tileWords + FIRST + word]
        | memory[memory[link + 6] * tileWords + FIRST + word] << SIDE;
  }

  /** Copies out the plane that is {@code offset} into every tile, with its borrowed rim. */
  public static void gather(
      int[] memory, int header, int tileWords, int offset, int[] rows, int first) {
    int west = FIRST + memory[header + 1] * tileWords + offset;
    int east = FIRST + memory[header + 7] * tileWords + offset;
    int own = header + offset;
    for (int y = RIM; y < RIM + SIDE; y++) {
      rows[first + y] = memory[west + y] >>> SIDE | memory[own + y] | memory[east + y] << SIDE;
    }
    for (int y = 0; y < RIM; y++) {
      rows[first + y] = joined(memory, header, tileWords, offset + SIDE + y);
      rows[first + RIM + SIDE + y] = joined(memory, header + 2, tileWords, offset + RIM + y);
    }
  }

  /**
   * Writes the tile's own cells {@code gap} after those before, and gives the reach of the change.
   */
  public static int commit(int[] memory, int before, int gap, int[] rows, int first) {
    int all = 0;
    for (int y = RIM; y < RIM + SIDE; y++) {
      int row = rows[first + y] & INSIDE;
      all |= row ^ memory[before + y];
      memory[before + gap + y] = row;
    }
    return reach(memory, before, gap, all);
  }

  /** Of a plane that has been written, given the columns in which any row changed. */
  public static int reach(int[] memory, int before, int gap, int all) {
    return TileLayout.reach(
        changesInTwoRows(memory, before + RIM, gap),
        all,
        changesInTwoRows(memory, before + SIDE, gap));
  }

  private static int changesInTwoRows(int[] memory, int at, int gap) {
    return (memory[at] ^ memory[at + gap]) | (memory[at + 1] ^ memory[at + gap + 1]);
  }
}
