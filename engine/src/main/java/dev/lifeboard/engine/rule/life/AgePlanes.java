package dev.lifeboard.engine.rule.life;

/**
 * The bit planes that suit a Generations rule: plane 0 marks state 1, the only state that
 * neighbours see, and the planes above it hold how long a cell has been ageing (its state minus 1).
 * Kernels step these, and Catagolue's codes list them. Patterns hold plain binary instead.
 *
 * <p>A block here is 32 rows of plane 0, then of plane 1, and so on.
 */
public final class AgePlanes {
  private static final int ROWS = 32;

  private AgePlanes() {}

  /** How many planes hold every state below {@code states}. */
  public static int needed(int states) {
    return 33 - Integer.numberOfLeadingZeros(states - 2);
  }

  /** Bit p of the result is the bit that this state has in plane p. */
  public static int bitsOf(int state) {
    return state < 2 ? state : (state - 1) << 1;
  }

  /**
   * The same cells as a block of binary states. One plane is the same either way, and is not
   * copied.
   */
  public static int[] fromBinary(int[] block) {
    if (block.length <= ROWS) {
      return block;
    }
    int[] aged = new int[block.length + ROWS];
    for (int row = 0; row < ROWS; row++) {
      int higher = 0;
      for (int at = row + ROWS; at < block.length; at += ROWS) {
        higher |= block[at];
      }
      aged[row] = block[row] & ~higher;
      // Subtracts 1 from every occupied cell of the row at once.
      int borrow = block[row] | higher;
      for (int at = row; at < block.length; at += ROWS) {
        aged[at + ROWS] = block[at] ^ borrow;
        borrow &= ~block[at];
      }
    }
    return aged;
  }

  /** Turns a block into binary states, in place, and returns it. */
  public static int[] toBinary(int[] block) {
    for (int row = 0; row < ROWS && block.length > ROWS; row++) {
      // Adds 1 to the age of every occupied cell of the row at once.
      int carry = 0;
      for (int at = row; at < block.length; at += ROWS) {
        carry |= block[at];
      }
      int at = row;
      for (; at + ROWS < block.length; at += ROWS) {
        block[at] = block[at + ROWS] ^ carry;
        carry &= block[at + ROWS];
      }
      block[at] = carry;
    }
    return block;
  }
}
