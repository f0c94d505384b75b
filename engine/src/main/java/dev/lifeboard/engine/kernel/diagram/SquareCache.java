package dev.lifeboard.engine.kernel.diagram;

import static dev.lifeboard.engine.kernel.TileLayout.ROWS;

import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.pattern.StatePlanes;

/**
 * Remembers futures smaller than HashLife's leaves, because walking a diagram costs so much more
 * than a circuit does. A square of leaves is cut into 8x8 parts of 4x4 cells. Any 2x2 parts give
 * their middle part two generations on, so four rounds leave the middle leaf.
 *
 * <p>A part is half a word for each plane, with four bits for each row. An entry is four parts and
 * their result. It has one place, and replaces what was there; all zeros is a true entry.
 */
final class SquareCache {
  static final int GENERATIONS = 8;

  private static final int SIDE = 8;

  /** Word w of part p is at {@code w * PARTS + p}, and parts are in reading order. */
  private static final int PARTS = SIDE * SIDE;

  static final int WORKING_WORDS = StatePlanes.MAX / 2 * PARTS;

  /** The lowest row of each half of a word. */
  private static final int ROW_PAIR = 0x000F_000F;

  private SquareCache() {}

  static int entryWords(int planes) {
    return 5 * partWords(planes);
  }

  private static int partWords(int planes) {
    return planes > 4 ? 4 : 2;
  }

  /** As {@link Stepper#stepLeaves}, for {@link #GENERATIONS}. */
  static void stepLeaves(int[] memory, int square, int to) {
    int planes = DiagramMemory.planes(memory);
    int words = partWords(planes);
    int parts = memory[memory[Stepper.DATA] + DiagramMemory.CACHE];
    for (int word = 0; 2 * word < planes; word++) {
      for (int leaf = 0; leaf < 4; leaf++) {
        int second = 2 * word + 1 < planes ? memory[square + 8 * word + leaf + 4] : 0;
        cut(
            memory,
            memory[square + 8 * word + leaf],
            second,
            parts + word * PARTS + 4 * partOf(leaf));
      }
    }
    for (int side = SIDE - 1; side >= SIDE / 2; side--) {
      for (int row = parts; row < parts + side * SIDE; row += SIDE) {
        advance(memory, row, side, words);
      }
    }
    for (int row = 0; row < planes * Stepper.LEAF_WORDS; row++) {
      int first = parts + (row >> 4) * PARTS + (row >> 2 & 1) * SIDE;
      int shift = (row & 8) * 2 + (row & 3) * 4;
      memory[to + row] = rowOf(memory, first, shift) | rowOf(memory, first + 2 * SIDE, shift) << 16;
    }
  }

  /** How far the NW, NE, SW or SE part of a square is from the first. */
  private static int partOf(int quarter) {
    return (quarter & 1) + (quarter >> 1) * SIDE;
  }

  /** Cuts two planes of a leaf into its sixteen parts. Leaf 0 is empty. */
  private static void cut(int[] memory, int first, int second, int to) {
    for (int index = 0; index < 8; index++) {
      int low = twoParts(memory, first + (index & 4), 4 * (index & 3));
      int high = twoParts(memory, second + (index & 4), 4 * (index & 3));
      int at = to + (index >> 2) * SIDE + (index & 3);
      memory[at] = (low & 0xFFFF) | high << 16;
      memory[at + 2 * SIDE] = low >>> 16 | (high & 0xFFFF0000);
    }
  }

  /** Four columns of four words of a leaf: one plane of a part, and of the one eight rows down. */
  private static int twoParts(int[] memory, int at, int shift) {
    return (memory[at] >>> shift & ROW_PAIR)
        | (memory[at + 1] >>> shift & ROW_PAIR) << 4
        | (memory[at + 2] >>> shift & ROW_PAIR) << 8
        | (memory[at + 3] >>> shift & ROW_PAIR) << 12;
  }

  /** Four bits each of four words, side by side. */
  private static int rowOf(int[] memory, int at, int shift) {
    return (memory[at] >>> shift & 15)
        | (memory[at + 1] >>> shift & 15) << 4
        | (memory[at + 2] >>> shift & 15) << 8
        | (memory[at + 3] >>> shift & 15) << 12;
  }

  /** Replaces so many parts of a row with the results of the squares that they start. */
  private static void advance(int[] memory, int row, int count, int words) {
    int data = memory[Stepper.DATA];
    int entries = memory[data + DiagramMemory.CACHE] + WORKING_WORDS;
    int shift = 32 - memory[data + DiagramMemory.CACHE_BITS];
    for (int first = row; first < row + count; first++) {
      // A loop over the words would cost as much again.
      int hash = mixed(memory, first + PARTS, mixed(memory, first, 0));
      if (words > 2) {
        hash = mixed(memory, first + 3 * PARTS, mixed(memory, first + 2 * PARTS, hash));
      }
      int entry = entries + (hash >>> shift) * 5 * words;
      int differs = differs(memory, first, entry) | differs(memory, first + PARTS, entry + 5);
      if (words > 2) {
        differs |=
            differs(memory, first + 2 * PARTS, entry + 10)
                | differs(memory, first + 3 * PARTS, entry + 15);
      }
      if (differs != 0) {
        workOut(memory, first, words, entry);
      }
      memory[first] = memory[entry + 4];
      memory[first + PARTS] = memory[entry + 9];
      if (words > 2) {
        memory[first + 2 * PARTS] = memory[entry + 14];
        memory[first + 3 * PARTS] = memory[entry + 19];
      }
    }
  }

  private static int mixed(int[] memory, int at, int hash) {
    int sum =
        hash
            + memory[at] * 0x2C1B3C6D
            + memory[at + 1] * 0x297A2D39
            + memory[at + SIDE] * 0x1B873593
            + memory[at + SIDE + 1] * 0x3C6EF35F;
    return (sum ^ sum >>> 15) * 0x9E3779B1;
  }

  private static int differs(int[] memory, int at, int key) {
    return (memory[key] ^ memory[at])
        | (memory[key + 1] ^ memory[at + 1])
        | (memory[key + 2] ^ memory[at + SIDE])
        | (memory[key + 3] ^ memory[at + SIDE + 1]);
  }

  /** Steps the square in the middle of a block, and writes its entry. */
  private static void workOut(int[] memory, int first, int words, int entry) {
    int block = DiagramMemory.blockOf(memory, 0);
    for (int index = 0; index < 4 * words; index++) {
      memory[entry + index + (index >> 2)] =
          memory[first + (index >> 2) * PARTS + partOf(index & 3)];
    }
    int planes = DiagramMemory.planes(memory);
    for (int row = 0; row < 8 * planes; row++) {
      int west = entry + 5 * (row >> 4) + (row >> 1 & 2);
      int shift = (row & 8) * 2 + (row & 3) * 4;
      memory[block + (row >> 3) * ROWS + (row & 7) + 12] =
          (memory[west] >>> shift & 15) << 12 | (memory[west + 1] >>> shift & 15) << 16;
    }
    DiagramBlock.step(memory, block, 2, 14);
    for (int plane = 0; plane < planes; plane += 2) {
      int second = plane + 1 < planes ? rowOf(memory, block + (plane + 1) * ROWS + 14, 14) : 0;
      memory[entry + 5 * (plane >> 1) + 4] =
          rowOf(memory, block + plane * ROWS + 14, 14) | second << 16;
    }
  }
}
