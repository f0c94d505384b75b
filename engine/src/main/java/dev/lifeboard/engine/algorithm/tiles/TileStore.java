package dev.lifeboard.engine.algorithm.tiles;

import static dev.lifeboard.engine.kernel.TileLayout.FIRST;
import static dev.lifeboard.engine.kernel.TileLayout.HEADER;
import static dev.lifeboard.engine.kernel.TileLayout.LINKS;
import static dev.lifeboard.engine.kernel.TileLayout.ROWS;
import static dev.lifeboard.engine.kernel.TileLayout.SELF;

import dev.lifeboard.engine.algorithm.common.AwakeSet;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.TileLayout;
import java.util.Arrays;

/**
 * Keeps tiles in a kernel's memory as {@link TileLayout} says, finds them by position and links
 * each to those around it. Tile 0 is always empty and stands in for every neighbour that does not
 * exist.
 */
final class TileStore {
  // After the awake set's words, the memory starts with what the routines need to know.
  /** The length of a tile. */
  static final int TILE_WORDS = AwakeSet.END_OF_HEADER;

  /** How far into each tile the copy of the present generation is. */
  static final int PRESENT = TILE_WORDS + 1;

  static final int OTHER = PRESENT + 1;

  /** Where there is a word for each place in the list of awake tiles. */
  static final int PER_LISTED = OTHER + 1;

  static final int END_OF_HEADER = PER_LISTED + 1;

  // A tile's own header goes on after its links.
  /** The set of links that lead to tile 0. */
  static final int MISSING = LINKS;

  private static final int COLUMN = LINKS + 1;
  private static final int ROW = LINKS + 2;

  private static final int FIRST_CAPACITY = 48;

  final Kernel kernel;
  final AwakeSet awake;

  private final int words;
  private final int copyWords;
  private int capacity;
  private int[] slots = {};
  private int end = 1;
  private int searchFrom = 1;
  private int count;

  TileStore(Kernel kernel, int planes, int threads) {
    this.kernel = kernel;
    this.awake = new AwakeSet(kernel, threads);
    this.words = TileLayout.words(planes);
    this.copyWords = planes * ROWS;
    int[] memory = kernel.reserve(FIRST);
    memory[TILE_WORDS] = words;
    memory[PRESENT] = HEADER;
    memory[OTHER] = HEADER + copyWords;
    resize(FIRST_CAPACITY);
  }

  /** One past the highest tile. Any below it that is not in use is empty. */
  int end() {
    return end;
  }

  int count() {
    return count;
  }

  int headerOf(int tile) {
    return FIRST + tile * words;
  }

  /** Where the present generation of a tile is. */
  int cellsOf(int tile) {
    return headerOf(tile) + kernel.memory()[PRESENT];
  }

  int columnOf(int tile) {
    return kernel.memory()[headerOf(tile) + COLUMN];
  }

  int rowOf(int tile) {
    return kernel.memory()[headerOf(tile) + ROW];
  }

  /** Makes the copies that a round wrote the present ones. */
  void swapCopies() {
    int[] memory = kernel.memory();
    int present = memory[PRESENT];
    memory[PRESENT] = memory[OTHER];
    memory[OTHER] = present;
  }

  /** Copies a tile's cells into a block, with the rows in order. */
  int[] read(int tile, int[] block) {
    int[] memory = kernel.memory();
    int first = cellsOf(tile);
    for (int at = 0; at < copyWords; at++) {
      block[at] = memory[first + (at & -ROWS) + kernel.tileWordOf(at & (ROWS - 1))];
    }
    return block;
  }

  boolean isEmpty(int tile) {
    int[] memory = kernel.memory();
    for (int at = cellsOf(tile), last = at + copyWords; at < last; at++) {
      if (memory[at] != 0) {
        return false;
      }
    }
    return true;
  }

  /** Marks a set of a tile's links as awake, making those that are missing. */
  void wake(int tile, int links) {
    for (int rest = links; rest != 0; rest &= rest - 1) {
      int link = Integer.numberOfTrailingZeros(rest);
      int known = kernel.memory()[headerOf(tile) + link];
      awake.mark(
          known != 0 ? known : tileAt(columnOf(tile) + link / 3 - 1, rowOf(tile) + link % 3 - 1));
    }
  }

  /** The tile at a position, made if need be. */
  int tileAt(int column, int row) {
    int known = slots[slotOf(column, row)];
    if (known != 0) {
      return known;
    }
    int tile = allocate();
    int[] memory = kernel.memory();
    int at = headerOf(tile);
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

  /** Frees the empty tiles that are asleep. */
  void sweep() {
    int[] memory = kernel.memory();
    int listed = awake.list();
    awake.unlist(listed);
    for (int tile = 1, index = 0; tile < end; tile++) {
      if (index < listed && awake.listed(index) == tile) {
        index++;
      } else if (inUse(tile) && isEmpty(tile)) {
        for (int link = 0; link < LINKS; link++) {
          if (link != SELF) {
            setLink(memory[headerOf(tile) + link], LINKS - 1 - link, 0);
          }
        }
        setLink(tile, SELF, 0);
        count--;
      }
    }
    searchFrom = 1;
    reindex();
  }

  private boolean inUse(int tile) {
    return kernel.memory()[headerOf(tile) + SELF] != 0;
  }

  private void setLink(int tile, int link, int target) {
    int[] memory = kernel.memory();
    int at = headerOf(tile);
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
    awake.moveTo(headerOf(tiles), tiles);
    kernel.memory()[PER_LISTED] = kernel.memory()[AwakeSet.LIST] + tiles;
    reindex();
  }

  private void reindex() {
    slots = new int[4 * Integer.highestOneBit(capacity)];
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
