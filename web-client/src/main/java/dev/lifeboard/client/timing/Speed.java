package dev.lifeboard.client.timing;

import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;

/** How fast to play, as the Speed slider and its field spell it: generations a second, or "Max". */
public final class Speed {
  /** As fast as the computer goes. */
  public static final String MAX = "Max";

  private static final int LINEAR_STOPS = 40;

  /** The stops after the linear ones are these powers of two, and then Max. */
  private static final int[] EXPONENTS = {6, 7, 8, 9, 10, 12, 14, 16, 20, 24, 30, 40};

  public static final int LAST_STOP = LINEAR_STOPS + EXPONENTS.length + 1;

  public static final int MAX_EXPONENT = 50;
  private static final int SPELT_OUT_UP_TO_EXPONENT = 10;

  private Speed() {}

  /** What the field reads at a stop of the slider, from 1 to {@link #LAST_STOP}. */
  public static String at(int stop) {
    if (stop <= LINEAR_STOPS) {
      return Integer.toString(stop);
    }
    if (stop == LAST_STOP) {
      return MAX;
    }
    int exponent = EXPONENTS[stop - LINEAR_STOPS - 1];
    return exponent <= SPELT_OUT_UP_TO_EXPONENT ? Integer.toString(1 << exponent) : "2^" + exponent;
  }

  /** The first stop that is at least this fast. */
  public static int stopFor(double perSecond) {
    if (perSecond <= LINEAR_STOPS) {
      return (int) perSecond;
    }
    int past = 0;
    while (past < EXPONENTS.length && Math.pow(2, EXPONENTS[past]) < perSecond) {
      past++;
    }
    return LINEAR_STOPS + past + 1;
  }

  /** Generations a second, which is infinite for Max, or NaN if the text is no speed. */
  public static double parse(String text) {
    String trimmed = text.trim();
    if (trimmed.equals(MAX) || trimmed.equals("max") || trimmed.equals("MAX")) {
      return Double.POSITIVE_INFINITY;
    }
    BigInteger count = NumberParser.count(trimmed);
    if (count == null || count.signum() == 0 || count.doubleValue() > Math.pow(2, MAX_EXPONENT)) {
      return Double.NaN;
    }
    return count.doubleValue();
  }
}
