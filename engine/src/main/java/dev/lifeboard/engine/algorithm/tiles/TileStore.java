package dev.lifeboard.engine.algorithm.tiles;

import static dev.lifeboard.engine.kernel.TileLayout.HEADER;
import static dev.lifeboard.engine.kernel.TileLayout.LINKS;
import static dev.lifeboard.engine.kernel.TileLayout.SELF;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.TileLayout;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Keeps {@link TileLayout} in a kernel's memory, finds them by position and links each to those
 * around it. Tile 0 is always empty and stands in for every neighbour that does not exist.
 */
final class TileStore {
  private static final int COLUMN = TileLayout.STAMP + 1;
  private static final int ROW = TileLayout.STAMP + 2;

  /** The set of links that lead to tile 0. */
  static final int MISSING = TileLayout.STAMP + 3;

  private static final int FIRST_CAPACITY = 32;

  /** Words in one tile, header included. */
  final int words;

  /** The tiles, and after them as much again for a step to use. Making a tile may replace it. */
  int[] memory = {};

  private final Kernel kernel;
  private int capacity;
  private int[] slots = {};
  private int end = 1;
  private int searchFrom = 1;
  private int count;

  TileStore(Kernel kernel, int planes) {
    this.kernel = kernel;
    this.words = TileLayout.words(planes);
    resize(FIRST_CAPACITY);
  }

  /** One past the highest tile. Any below it that is not in use is empty. */
  int end() {
    return end;
  }

  int count() {
    return count;
  }

  /** Where the memory that is not tiles begins. */
  int scratch() {
    return capacity * words;
  }

  int cellsOf(int tile) {
    return tile * words + HEADER;
  }

  int columnOf(int tile) {
    return memory[tile * words + COLUMN];
  }

  int rowOf(int tile) {
    return memory[tile * words + ROW];
  }

  int population() {
    return kernel.count(HEADER, 0, Kernel.BLOCK_ROWS, end, words, Kernel.BLOCK_ROWS);
  }

  boolean isEmpty(int tile) {
    int bits = 0;
    for (int at = cellsOf(tile); at < (tile + 1) * words; at++) {
      bits |= memory[at];
    }
    return bits == 0;
  }

  /** The tile at a link, made if need be. */
  int linked(int tile, int link) {
    return tileAt(columnOf(tile) + link / 3 - 1, rowOf(tile) + link % 3 - 1);
  }

  /** The tile at a position, made if need be. */
  int tileAt(int column, int row) {
    int known = slots[slotOf(column, row)];
    if (known != 0) {
      return known;
    }
    int tile = allocate();
    int at = tile * words;
    Arrays.fill(memory, at, at + words, 0);
    memory[at + COLUMN] = column;
    memory[at + ROW] = row;
    slots[slotOf(column, row)] = tile;
    for (int link = 0; link < LINKS; link++) {
      int neighbour = slots[slotOf(column + link / 3 - 1, row + link % 3 - 1)];
      setLink(tile, link, neighbour);
      setLink(neighbour, LINKS - 1 - link, tile);
    }
    return tile;
  }

  /** Frees the empty tiles that are not needed. */
  void sweep(IntPredicate needed) {
    for (int tile = 1; tile < end; tile++) {
      if (inUse(tile) && !needed.test(tile) && isEmpty(tile)) {
        for (int link = 0; link < LINKS; link++) {
          if (link != SELF) {
            setLink(memory[tile * words + link], LINKS - 1 - link, 0);
          }
        }
        setLink(tile, SELF, 0);
        count--;
      }
    }
    searchFrom = 1;
    resize(capacity);
  }

  private boolean inUse(int tile) {
    return memory[tile * words + SELF] != 0;
  }

  private void setLink(int tile, int link, int target) {
    int at = tile * words;
    memory[at + link] = target;
    memory[at + MISSING] = (memory[at + MISSING] & ~(1 << link)) | (target == 0 ? 1 << link : 0);
  }

  private int allocate() {
    count++;
    while (searchFrom < end && inUse(searchFrom)) {
      searchFrom++;
    }
    if (searchFrom < end) {
      return searchFrom;
    }
    if (end == capacity) {
      resize(capacity + capacity / 2);
    }
    return end++;
  }

  private void resize(int tiles) {
    capacity = tiles;
    memory = kernel.reserve(2 * scratch());
    slots = new int[4 * Integer.highestOneBit(tiles)];
    for (int tile = 1; tile < end; tile++) {
      if (inUse(tile)) {
        slots[slotOf(columnOf(tile), rowOf(tile))] = tile;
      }
    }
  }

  private int slotOf(int column, int row) {
    int hash = (column * 0x2C1B3C6D + row) * 0x9E3779B1;
    int mask = slots.length - 1;
    for (int slot = (hash ^ hash >>> 15) & mask; ; slot = (slot + 1) & mask) {
      int tile = slots[slot];
      if (tile == 0 || (columnOf(tile) == column && rowOf(tile) == row)) {
        return slot;
      }
    }
  }
}
