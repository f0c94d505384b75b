package dev.lifeboard.engine.algorithm.hashlife;

/** Chooses the power of two that HashLife steps by, from the work that its steps have taken. */
final class StepChooser {
  private static final int FIRST_EXPONENT = 4;
  static int CAP = Integer.getInteger("cap", 2000);

  /** The step doubles while it takes less than this, or than a small share of the run so far. */
  private static final double QUICK_MILLIS = 4;
  private static final double QUICK_SHARE = 1.0 / 16;

  private int exponent = FIRST_EXPONENT;
  private double runMillis;

  int exponent() {
    return exponent;
  }

  /** Says that a step of this power had too much unfinished work to keep. */
  void shorten(int power) {
    exponent = Math.min(exponent, power) / 2;
  }

  void record(int power, double millis) {
    runMillis += millis;
    if (power == exponent && millis < Math.max(QUICK_MILLIS, runMillis * QUICK_SHARE)) {
      exponent = Math.min(CAP, exponent + 1 + exponent / 32);
    }
  }
}
