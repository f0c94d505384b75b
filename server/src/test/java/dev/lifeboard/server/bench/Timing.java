package dev.lifeboard.server.bench;

import java.math.BigInteger;

/** The stepping time of one run, and the population that it ended with. */
record Timing(double millis, BigInteger population) {
  /** The time, which counts only if the result is right. */
  double millisIfEndingWith(BigInteger expected, String work) {
    if (!population.equals(expected)) {
      throw new AssertionError(
          "%s should end with %s cells, not %s".formatted(work, expected, population));
    }
    return millis;
  }
}
