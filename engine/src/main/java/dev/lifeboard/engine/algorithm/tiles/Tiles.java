package dev.lifeboard.engine.algorithm.tiles;

import static dev.lifeboard.engine.kernel.TileLayout.FIRST;
import static dev.lifeboard.engine.kernel.TileLayout.HEADER;
import static dev.lifeboard.engine.kernel.TileLayout.LINKS;
import static dev.lifeboard.engine.kernel.TileLayout.SELF;

import dev.lifeboard.engine.algorithm.common.AwakeSet;

/**
 * How a tile is found in a kernel's memory, or added and linked to those around it. Tile 0 is
 * always empty and stands in for every neighbour that does not exist.
 *
 * <p>After the tiles of {@link TileLayout} come the {@link AwakeSet} and then the index, an open
 * hash table of tiles by their position.
 */
final class Tiles {
  // After the awake set's words, the memory starts with what the routines need to know.
  /** The length of a tile. */
  static final int TILE_WORDS = AwakeSet.END_OF_HEADER;

  /** How far into each tile the copy of the present generation is. */
  static final int PRESENT = TILE_WORDS + 1;

  static final int OTHER = PRESENT + 1;

  /** Where there is a word for each place in the list of awake tiles. */
  static final int PER_LISTED = OTHER + 1;

  static final int SLOTS = PER_LISTED + 1;
  static final int SLOT_MASK = SLOTS + 1;

  /** One past the highest tile. Any below it that is not in use is empty. */
  static final int END = SLOT_MASK + 1;

  /** How many are in use. */
  static final int COUNT = END + 1;

  /** No tile below this one is free. */
  static final int SEARCH_FROM = COUNT + 1;

  static final int END_OF_HEADER = SEARCH_FROM + 1;

  // A tile's own header goes on after its links.
  /** The set of links that lead to tile 0. */
  static final int MISSING = LINKS;

  static final int COLUMN = LINKS + 1;
  static final int ROW = LINKS + 2;

  private Tiles() {}

  static int headerOf(int[] memory, int tile) {
    return FIRST + tile * memory[TILE_WORDS];
  }

  static boolean inUse(int[] memory, int tile) {
    return memory[headerOf(memory, tile) + SELF] != 0;
  }

  static boolean isEmpty(int[] memory, int tile) {
    int at = headerOf(memory, tile) + memory[PRESENT];
    for (int end = at + (memory[TILE_WORDS] - HEADER) / 2; at < end; at++) {
      if (memory[at] != 0) {
        return false;
      }
    }
    return true;
  }

  /** Marks a set of a tile's links as awake. There must be room for those that are missing. */
  static void wake(int[] memory, int tile, int links) {
    int header = headerOf(memory, tile);
    for (int rest = links; rest != 0; rest &= rest - 1) {
      int link = Integer.numberOfTrailingZeros(rest);
      int woken = memory[header + link];
      if (woken == 0) {
        woken =
            at(memory, memory[header + COLUMN] + link / 3 - 1, memory[header + ROW] + link % 3 - 1);
      }
      AwakeSet.mark(memory, AwakeSet.marksOf(memory, 0), woken, 1);
    }
  }

  /** The tile at a position. There must be room for it if it is missing. */
  static int at(int[] memory, int column, int row) {
    int slot = slotOf(memory, column, row);
    if (memory[slot] != 0) {
      return memory[slot];
    }
    int tile = allocate(memory);
    int header = headerOf(memory, tile);
    memory[header + COLUMN] = column;
    memory[header + ROW] = row;
    memory[slot] = tile;
    for (int link = 0; link < LINKS; link++) {
      int neighbour = memory[slotOf(memory, column + link / 3 - 1, row + link % 3 - 1)];
      setLink(memory, tile, link, neighbour);
      setLink(memory, neighbour, LINKS - 1 - link, tile);
    }
    return tile;
  }

  private static int allocate(int[] memory) {
    int tile = memory[SEARCH_FROM];
    while (tile < memory[END] && inUse(memory, tile)) {
      tile++;
    }
    if (tile == memory[END]) {
      // The lists may have lain here.
      for (int at = headerOf(memory, tile), end = headerOf(memory, tile + 1); at < end; at++) {
        memory[at] = 0;
      }
      memory[END]++;
    }
    memory[SEARCH_FROM] = tile + 1;
    memory[COUNT]++;
    return tile;
  }

  static void setLink(int[] memory, int tile, int link, int target) {
    int at = headerOf(memory, tile);
    memory[at + link] = target;
    memory[at + MISSING] = (memory[at + MISSING] & ~(1 << link)) | (target == 0 ? 1 << link : 0);
  }

  /** Where the index has the tile at a position, or would have it. */
  static int slotOf(int[] memory, int column, int row) {
    int hash = (column * 0x2C1B3C6D + row) * 0x9E3779B1;
    for (int probe = hash ^ hash >>> 15; ; probe++) {
      int slot = memory[SLOTS] + (probe & memory[SLOT_MASK]);
      int header = headerOf(memory, memory[slot]);
      if (memory[slot] == 0 || (memory[header + COLUMN] == column && memory[header + ROW] == row)) {
        return slot;
      }
    }
  }
}
