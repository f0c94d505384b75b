package dev.lifeboard.engine.pattern;

/**
 * Spells cell states in bit planes. Plane 0 marks state 1, the only state that neighbours see; the
 * planes above it hold, in binary, how long a cell has been ageing (its state minus 1).
 */
public final class StatePlanes {
  /** Enough for 256 states. */
  public static final int MOST = 9;

  private StatePlanes() {}

  /** How many planes hold every state below {@code states}. */
  public static int needed(int states) {
    return 33 - Integer.numberOfLeadingZeros(states - 2);
  }

  /** Bit p of the result is the bit that this state has in plane p. */
  public static int bitsOf(int state) {
    return state < 2 ? state : (state - 1) << 1;
  }

  /** Reads a state from bit {@code bit} of {@code planes} words that lie {@code stride} apart. */
  static int stateAt(int[] words, int at, int stride, int planes, int bit) {
    int bits = 0;
    for (int plane = 0; plane < planes; plane++) {
      bits |= (words[at + plane * stride] >>> bit & 1) << plane;
    }
    return bits < 2 ? bits : (bits >> 1) + 1;
  }
}
