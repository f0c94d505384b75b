package dev.lifeboard.engine.kernel.diagram;

import static dev.lifeboard.engine.kernel.Stepper.LEAF_WORDS;
import static dev.lifeboard.engine.kernel.TileLayout.ROWS;

import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.pattern.StatePlanes;

/**
 * Remembers futures smaller than HashLife's leaves, because walking a diagram costs so much more
 * than a circuit does. A square of leaves is cut into 8x8 {@link Parts}. Any 2x2 parts give their
 * middle part two generations on, so four rounds leave the middle leaf.
 *
 * <p>The futures are an open hash table. An entry is the names of the two upper parts, those of the
 * two lower, and the result's; all zeros is both a free entry and a true one. Everything is
 * forgotten when either table is crowded.
 */
final class SquareCache {
  static final int GENERATIONS = 8;

  private static final int SIDE = 8;
  private static final int ENTRY_BITS = 18;
  private static final int ENTRY_WORDS = 3;

  /** The cache starts with the planes of the four leaves, with a part in each half of a word. */
  private static final int PLANE_WORDS = 4 * LEAF_WORDS;

  /** The names of the parts being stepped, in reading order. */
  private static final int NAMES = StatePlanes.MAX * PLANE_WORDS;

  private static final int PARTS = NAMES + SIDE * SIDE;
  private static final int ENTRIES = PARTS + Parts.WORDS;
  private static final int COUNT = ENTRIES + (ENTRY_WORDS << ENTRY_BITS);
  static final int WORDS = COUNT + 1;

  private SquareCache() {}

  /** As {@link Stepper#stepLeaves}, for {@link #GENERATIONS}. */
  static void stepLeaves(int[] memory, int square, int to) {
    int planes = DiagramMemory.planes(memory);
    int cache = memory[memory[Stepper.DATA] + DiagramMemory.CACHE];
    if (memory[cache + COUNT] > (1 << ENTRY_BITS) / 4 * 3
        || Parts.isCrowded(memory, cache + PARTS)) {
      for (int at = cache; at < cache + WORDS; at++) {
        memory[at] = 0;
      }
    }
    for (int half = 0; half < 8 * planes; half++) {
      transpose(memory, memory[square + (half >> 1)] + 4 * (half & 1), cache + 4 * half);
    }
    nameParts(memory, cache);
    for (int side = SIDE - 1; side >= SIDE / 2; side--) {
      advance(memory, cache, side);
    }
    for (int word = 0; word < planes * LEAF_WORDS; word++) {
      int upper = cache + NAMES + (word >> 2 & 1) * SIDE + (word & 3);
      memory[to + word] =
          Parts.plane(memory, cache + PARTS, memory[upper], word >> 3)
              | Parts.plane(memory, cache + PARTS, memory[upper + 2 * SIDE], word >> 3) << 16;
    }
    for (int at = to; at < to + planes * LEAF_WORDS; at += 4) {
      transpose(memory, at, at);
    }
  }

  /** Turns four rows of 16 cells into four parts, or back, in both halves of four words. */
  private static void transpose(int[] memory, int from, int to) {
    int upperEven = (memory[from] & 0x0F0F0F0F) | (memory[from + 1] << 4 & 0xF0F0F0F0);
    int upperOdd = (memory[from] >>> 4 & 0x0F0F0F0F) | (memory[from + 1] & 0xF0F0F0F0);
    int lowerEven = (memory[from + 2] & 0x0F0F0F0F) | (memory[from + 3] << 4 & 0xF0F0F0F0);
    int lowerOdd = (memory[from + 2] >>> 4 & 0x0F0F0F0F) | (memory[from + 3] & 0xF0F0F0F0);
    memory[to] = (upperEven & 0x00FF00FF) | (lowerEven << 8 & 0xFF00FF00);
    memory[to + 1] = (upperOdd & 0x00FF00FF) | (lowerOdd << 8 & 0xFF00FF00);
    memory[to + 2] = (upperEven >>> 8 & 0x00FF00FF) | (lowerEven & 0xFF00FF00);
    memory[to + 3] = (upperOdd >>> 8 & 0x00FF00FF) | (lowerOdd & 0xFF00FF00);
  }

  private static void nameParts(int[] memory, int cache) {
    for (int word = 0; word < PLANE_WORDS; word++) {
      int at = cache + word;
      int row = (word >> 4) * 4 + (word >> 2 & 1);
      int name = cache + NAMES + row * SIDE + (word >> 1 & 4) + (word & 3);
      memory[name] = nameOf(memory, cache, at, 0);
      memory[name + 2 * SIDE] = nameOf(memory, cache, at, 16);
    }
  }

  /** Names the part that is at this shift in one word of every plane. */
  private static int nameOf(int[] memory, int cache, int at, int shift) {
    return Parts.nameOf(
        memory,
        cache + PARTS,
        twoPlanes(memory, at, shift),
        twoPlanes(memory, at + 2 * PLANE_WORDS, shift),
        twoPlanes(memory, at + 4 * PLANE_WORDS, shift),
        twoPlanes(memory, at + 6 * PLANE_WORDS, shift));
  }

  private static int twoPlanes(int[] memory, int at, int shift) {
    return (memory[at] >>> shift & 0xFFFF) | memory[at + PLANE_WORDS] >>> shift << 16;
  }

  /** Replaces so many parts each way with the results of the squares that they start. */
  private static void advance(int[] memory, int cache, int side) {
    for (int row = cache + NAMES; row < cache + NAMES + side * SIDE; row += SIDE) {
      int upper = memory[row] << 16;
      int lower = memory[row + SIDE] << 16;
      for (int at = row; at < row + side; at++) {
        upper = upper >>> 16 | memory[at + 1] << 16;
        lower = lower >>> 16 | memory[at + SIDE + 1] << 16;
        int slot = (upper * 0x2C1B3C6D + lower * 0x297A2D39) >>> (32 - ENTRY_BITS);
        int entry = cache + slot * ENTRY_WORDS;
        memory[at] =
            ((memory[entry + ENTRIES] ^ upper) | (memory[entry + ENTRIES + 1] ^ lower)) == 0
                ? memory[entry + ENTRIES + 2]
                : search(memory, cache, slot, upper, lower);
      }
    }
  }

  private static int search(int[] memory, int cache, int first, int upper, int lower) {
    for (int slot = first; ; slot = (slot + 1) & ((1 << ENTRY_BITS) - 1)) {
      int entry = cache + ENTRIES + slot * ENTRY_WORDS;
      if (memory[entry] == upper && memory[entry + 1] == lower) {
        return memory[entry + 2];
      }
      if ((memory[entry] | memory[entry + 1]) == 0) {
        memory[cache + COUNT]++;
        memory[entry] = upper;
        memory[entry + 1] = lower;
        memory[entry + 2] = workOut(memory, cache, upper, lower);
        return memory[entry + 2];
      }
    }
  }

  /** Steps the square in the middle of a block. */
  private static int workOut(int[] memory, int cache, int upper, int lower) {
    int block = DiagramMemory.blockOf(memory, 0);
    int planes = DiagramMemory.planes(memory);
    for (int half = 0; half < 2 * planes; half++) {
      int names = (half & 1) == 0 ? upper : lower;
      int west = Parts.plane(memory, cache + PARTS, names & 0xFFFF, half >> 1);
      int east = Parts.plane(memory, cache + PARTS, names >>> 16, half >> 1);
      int row = block + (half >> 1) * ROWS + (half & 1) * 4 + 12;
      for (int shift = 0; shift < 16; shift += 4) {
        memory[row++] = (west >>> shift & 15) << 12 | (east >>> shift & 15) << 16;
      }
    }
    DiagramBlock.step(memory, block, 2, 14);
    for (int plane = 0; plane < planes; plane++) {
      int row = block + plane * ROWS + 14;
      memory[cache + plane * PLANE_WORDS] =
          (memory[row] >>> 14 & 15)
              | (memory[row + 1] >>> 14 & 15) << 4
              | (memory[row + 2] >>> 14 & 15) << 8
              | (memory[row + 3] >>> 14 & 15) << 12;
    }
    return nameOf(memory, cache, cache, 0);
  }
}
