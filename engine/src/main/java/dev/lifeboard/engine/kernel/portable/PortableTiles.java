package dev.lifeboard.engine.kernel.portable;

import static dev.lifeboard.engine.kernel.TileLayout.HEADER;
import static dev.lifeboard.engine.kernel.TileLayout.INSIDE;
import static dev.lifeboard.engine.kernel.TileLayout.RIM;
import static dev.lifeboard.engine.kernel.TileLayout.SIDE;

import dev.lifeboard.engine.kernel.TileLayout;

/** Moves cells between one of the {@link TileLayout} and a block, in plain Java. */
final class PortableTiles {
  private PortableTiles() {}

  /** Gathers the plane that starts {@code plane} words into a block. */
  static void gather(int[] memory, int tile, int words, int plane, int block) {
    int links = tile * words;
    int first = HEADER + plane;
    int west = memory[links + 1] * words + first;
    int east = memory[links + 7] * words + first;
    for (int y = RIM; y < RIM + SIDE; y++) {
      memory[block + y] = joined(memory, west + y, links + first + y, east + y);
    }
    rim(memory, links, words, first + SIDE, block);
    rim(memory, links + 2, words, first + RIM, block + RIM + SIDE);
  }

  private static void rim(int[] memory, int links, int words, int offset, int to) {
    int west = memory[links] * words + offset;
    int middle = memory[links + 3] * words + offset;
    int east = memory[links + 6] * words + offset;
    memory[to] = joined(memory, west, middle, east);
    memory[to + 1] = joined(memory, west + 1, middle + 1, east + 1);
  }

  private static int joined(int[] memory, int west, int middle, int east) {
    return memory[west] >>> SIDE | memory[middle] | memory[east] << SIDE;
  }

  /** Commits one plane likewise, and returns the reach of what changed. */
  static int commit(int[] memory, int tile, int words, int plane, int block) {
    int from = block + RIM;
    int to = tile * words + HEADER + plane + RIM;
    int top = changesInPair(memory, from, to);
    int bottom = changesInPair(memory, from + SIDE - RIM, to + SIDE - RIM);
    int all = 0;
    for (int y = 0; y < SIDE; y++) {
      int row = memory[from + y] & INSIDE;
      all |= row ^ memory[to + y];
      memory[to + y] = row;
    }
    return TileLayout.reach(top, all, bottom);
  }

  /** A link that is not in the set stamps tile 0 instead, which spares a branch. */
  static void stamp(int[] memory, int tile, int words, int links, int stamp) {
    for (int link = 0; link < TileLayout.LINKS; link++) {
      memory[(memory[tile * words + link] & -(links >> link & 1)) * words + TileLayout.STAMP] =
          stamp;
    }
  }

  private static int changesInPair(int[] memory, int from, int to) {
    return ((memory[from] ^ memory[to]) | (memory[from + 1] ^ memory[to + 1])) & INSIDE;
  }
}
