package dev.lifeboard.engine.pattern;

/**
 * Spells cell states in bit planes, in plain binary: plane p holds bit p of each state. That means
 * the same under every rule, and two states take one plane.
 */
public final class StatePlanes {
  /** Enough for 256 states. */
  public static final int MAX = 8;

  private StatePlanes() {}

  /** How many planes hold every state below {@code states}. */
  public static int needed(int states) {
    return 32 - Integer.numberOfLeadingZeros(states - 1);
  }

  /** The cells of one row of a {@link Blocks block} that are in any state but 0. */
  public static int occupied(int[] block, int row) {
    int bits = 0;
    for (int at = row; at < block.length; at += Blocks.SIDE) {
      bits |= block[at];
    }
    return bits;
  }

  static int stateAt(int[] block, int planes, int column, int row) {
    int state = 0;
    for (int plane = 0; plane < planes; plane++) {
      state |= (block[plane * Blocks.SIDE + row] >>> column & 1) << plane;
    }
    return state;
  }
}
