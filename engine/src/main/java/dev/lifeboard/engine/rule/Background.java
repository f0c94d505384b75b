package dev.lifeboard.engine.rule;

import java.math.BigInteger;

/**
 * The state of the endless space around a pattern. Where that is alive, a board's cells stand for
 * what differs from it, as in Golly, and so stay finite in number.
 */
public enum Background {
  EMPTY,
  /** B0 with S8. It is taken to be alive from generation 0. */
  ALIVE,
  /** B0 without S8: alive at odd generations. */
  BLINKING;

  /** A finite field has no endless space, so there B0 is literal. */
  public static Background of(Rule rule, Topology field) {
    return field.isFinite() ? EMPTY : rule.background();
  }

  public boolean isAliveAt(BigInteger generation) {
    return this == ALIVE || (this == BLINKING && generation.testBit(0));
  }

  /** Only generations this far apart can be compared by their cells. */
  public int period() {
    return this == BLINKING ? 2 : 1;
  }
}
