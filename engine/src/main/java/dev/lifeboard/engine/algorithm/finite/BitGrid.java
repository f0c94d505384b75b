package dev.lifeboard.engine.algorithm.finite;

import dev.lifeboard.engine.algorithm.common.BoundsBuilder;
import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.pattern.Blocks;
import dev.lifeboard.engine.pattern.StatePlanes;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import dev.lifeboard.engine.universe.Budget;

/**
 * A finite field as bit planes in a kernel's memory, twice over: each generation is written beside
 * the one before. Around the cells lies room for a {@link GhostRing}; the bits to the right of the
 * last column mean nothing, so every read masks them.
 */
final class BitGrid {
  /** A band is short enough for the cache to hold the lines that a walk down it touches. */
  private static final int BAND_ROWS = 32;

  private static final int WORDS_BETWEEN_POLLS = 1 << 17;

  private final CompiledRule rule;
  private final Kernel kernel;
  private final int[] memory;
  private final GhostRing ghosts;
  private final int width;
  private final int height;
  private final int planes;
  private final int rowWords;
  private final int stride;
  private final int firstCell;
  private final int planeStride;
  private int current;
  private int other;
  private boolean edited = true;
  private int rowsStepped;
  private int wordsSincePoll;

  BitGrid(Topology topology, CompiledRule rule) {
    this.rule = rule;
    width = topology.width();
    height = topology.height();
    planes = rule.planes();
    rowWords = ((width - 1) / (32 * Kernel.ROW_UNIT) + 1) * Kernel.ROW_UNIT;
    stride = rowWords + Kernel.ROW_UNIT;
    firstCell = stride + Kernel.ROW_UNIT;
    planeStride = firstCell + (height + 1) * stride;
    other = planes * planeStride;
    kernel = rule.kernels().get();
    memory = kernel.reserve(2 * other);
    ghosts = new GhostRing(topology, firstCell, stride);
  }

  /** Returns false if the budget ran out first; the next call goes on from the same band. */
  boolean step(Budget budget) {
    if (edited) {
      ghosts.fillSides(memory, current, 0, height);
      edited = false;
    }
    if (rowsStepped == 0) {
      ghosts.fill(memory, current);
    }
    while (rowsStepped < height) {
      if (wordsSincePoll >= WORDS_BETWEEN_POLLS) {
        wordsSincePoll = 0;
        if (budget.spent()) {
          return false;
        }
      }
      int rows = Math.min(BAND_ROWS, height - rowsStepped);
      int at = firstCell + rowsStepped * stride;
      kernel.stepRows(current + at, other + at, rowWords, rows, stride, planeStride);
      ghosts.fillSides(memory, other, rowsStepped, rows);
      rowsStepped += rows;
      wordsSincePoll += (rows * stride + BAND_ROWS) * planes;
    }
    int stepped = other;
    other = current;
    current = stepped;
    rowsStepped = 0;
    return true;
  }

  /** The length of a copy of the cells. */
  int words() {
    return planes * planeStride;
  }

  int[] copyInto(int[] copy) {
    System.arraycopy(memory, current, copy, 0, words());
    return copy;
  }

  /** A row that differs from a copy's, looking from {@code first} on and round; -1 if none does. */
  int rowDifferingFrom(int[] copy, int first) {
    for (int row = first, left = height; left > 0; left--, row = row + 1 < height ? row + 1 : 0) {
      for (int plane = 0; plane < planes; plane++) {
        int at = plane * planeStride + firstCell + row * stride;
        for (int column = 0; column < width; column += 32, at++) {
          if (((memory[current + at] ^ copy[at]) & columnsFrom(column)) != 0) {
            return row;
          }
        }
      }
    }
    return -1;
  }

  int population() {
    return countOccupied(current, 0);
  }

  /** Adds one row's cells to an extent, reading inwards from either end as far as the first. */
  void include(int row, BoundsBuilder extent) {
    int at = current + firstCell + row * stride;
    int first = 0;
    int last = (width - 1) >> 5;
    while (first < last && occupied(at + first) == 0) {
      first++;
    }
    while (last > first && (occupied(at + last) & columnsFrom(32 * last)) == 0) {
      last--;
    }
    extent.includeRow(32 * first, row, occupied(at + first) & columnsFrom(32 * first));
    extent.includeRow(32 * last, row, occupied(at + last) & columnsFrom(32 * last));
  }

  /** Meaningful straight after a step, while the other copy holds the generation before. */
  BirthsAndDeaths turnover() {
    return BirthsAndDeaths.of(
        countOccupied(current, other - current), countOccupied(other, current - other));
  }

  /** The kernel takes the columns that fill its units, and leaves the rest to be masked here. */
  private int countOccupied(int copy, int unless) {
    int words = width / (32 * Kernel.ROW_UNIT) * Kernel.ROW_UNIT;
    int count = kernel.count(copy + firstCell, unless, words, height, stride, planeStride);
    for (int row = 0; row < height; row++) {
      int at = copy + firstCell + row * stride + words;
      for (int left = 32 * words; left < width; left += 32, at++) {
        int excluded = unless == 0 ? 0 : occupied(at + unless);
        count += Integer.bitCount(occupied(at) & ~excluded & columnsFrom(left));
      }
    }
    return count;
  }

  private int occupied(int at) {
    int bits = memory[at];
    for (int plane = 1; plane < planes; plane++) {
      bits |= memory[at + plane * planeStride];
    }
    return bits;
  }

  private int columnsFrom(int left) {
    return width - left >= 32 ? -1 : (1 << (width - left)) - 1;
  }

  /**
   * Copies out 32x32 cells as a block, in the kernel's spelling; {@code left} is a multiple of 32.
   */
  int[] readBlock(int left, int top, int[] words) {
    int columns = columnsFrom(left);
    int rows = Math.min(Blocks.SIDE, height - top);
    for (int plane = 0; plane < planes; plane++) {
      int at = wordAt(left, top) + plane * planeStride;
      for (int y = 0; y < Blocks.SIDE; y++, at += stride) {
        words[plane * Blocks.SIDE + y] = y < rows ? memory[at] & columns : 0;
      }
    }
    return words;
  }

  /** Adds a pattern's block of cells, which must all lie on the field, to an empty part of it. */
  void load(int[] block, int left, int top) {
    int[] words = rule.toKernel(block);
    for (int plane = 0; plane < Math.min(planes, words.length / Blocks.SIDE); plane++) {
      for (int y = 0; y < Math.min(Blocks.SIDE, height - top); y++) {
        memory[wordAt(left, top + y) + plane * planeStride] = words[plane * Blocks.SIDE + y];
      }
    }
  }

  /** Gives a state to the occupied cells of a block, which must all lie on the field. */
  void paint(int[] shape, int left, int top, int state) {
    for (int plane = 0; plane < planes; plane++) {
      int fill = -(rule.bitsOf(state) >> plane & 1);
      for (int y = 0; y < Math.min(Blocks.SIDE, height - top); y++) {
        int at = wordAt(left, top + y) + plane * planeStride;
        memory[at] ^= (memory[at] ^ fill) & StatePlanes.occupied(shape, y);
      }
    }
    edited = true;
    rowsStepped = 0;
  }

  private int wordAt(int left, int row) {
    return current + firstCell + row * stride + (left >> 5);
  }
}
