package dev.lifeboard.engine.algorithm.range;

import static dev.lifeboard.engine.algorithm.range.RangeLayout.PLANES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SIDE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TILE_WORDS;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.pattern.Blocks;
import java.util.ArrayList;
import java.util.List;

/** Hands out the memory for tiles, up to a cap, and finds the blocks in them. */
final class TileSpace {
  private final Kernel kernel;
  private final int start;
  private final int limit;
  private final int side;
  private final int tileWords;
  private final int[] block;
  private final List<Integer> free = new ArrayList<>();
  private int end;
  private int reserved;

  TileSpace(Kernel kernel, int start, int limit) {
    this.kernel = kernel;
    this.start = start;
    this.limit = limit;
    side = kernel.memory()[SIDE];
    tileWords = kernel.memory()[TILE_WORDS];
    block = new int[kernel.memory()[PLANES] * Blocks.SIDE];
    end = start;
  }

  int side() {
    return side;
  }

  /** The address of a tile that may hold anything, or -1 at the cap. */
  int take() {
    if (!free.isEmpty()) {
      return free.remove(free.size() - 1);
    }
    // A piece may read one column of words past its tile.
    int needed = end + tileWords + side;
    if (needed > limit) {
      return -1;
    }
    if (needed > reserved) {
      reserved = Math.min(limit, needed + Math.max(8 * tileWords, (needed - start) / 2));
      kernel.reserve(reserved);
    }
    end += tileWords;
    return end - tileWords;
  }

  void release(int address) {
    free.add(address);
  }

  void releaseAll() {
    free.clear();
    end = start;
  }

  /** Copies in a block of states at this distance from the corner of a tile. */
  void write(int address, int x, int y, int[] words) {
    for (int at = 0; at < Math.min(words.length, block.length); at += Blocks.SIDE) {
      System.arraycopy(words, at, kernel.memory(), wordOf(address, x, y, at), Blocks.SIDE);
    }
  }

  /** Visits the blocks of a tile that meet an area, each in the same array. */
  void read(Tile tile, Area wanted, Blocks.Visitor visitor) {
    Area area = tile.box().within(wanted);
    for (int y = area.top() & -Blocks.SIDE;
        !area.isEmpty() && y < area.bottom();
        y += Blocks.SIDE) {
      for (int x = area.left() & -Blocks.SIDE; x < area.right(); x += Blocks.SIDE) {
        for (int at = 0; at < block.length; at += Blocks.SIDE) {
          int from = wordOf(tile.address(), x - tile.place().x(), y - tile.place().y(), at);
          System.arraycopy(kernel.memory(), from, block, at, Blocks.SIDE);
        }
        visitor.block(block, x, y);
      }
    }
  }

  private int wordOf(int address, int x, int y, int wordOfBlock) {
    return address + (wordOfBlock / Blocks.SIDE * side + x) / 32 * side + y;
  }
}
