package dev.lifeboard.engine.algorithm.hashlife;

/**
 * Chooses the power of two that HashLife steps by, from the work that its steps have taken.
 *
 * <p>A longer step saves work only where the pattern repeats itself. Where it does not, the same
 * work is spread over more memory than the cache holds. So a longer step is tried, and kept only if
 * it takes fewer calls for each generation. After a failure, the next trial waits until the run has
 * gone on for a good while, or has become much cheaper.
 */
final class StepChooser {
  private static final int FIRST_EXPONENT = 4;

  /**
   * A longer step is kept if its calls for each generation are under this share of those before.
   */
  private static final double WORTH_KEEPING = 0.85;

  private static final double MUCH_CHEAPER = 0.6;
  private static final double GROWTH_BETWEEN_TRIALS = 1.25;

  /** A step is judged on this share of all the calls so far. */
  private static final double SHARE_JUDGED = 1.0 / 32;

  /** So cheap a step is not worth judging. */
  private static final double FEW_CALLS = 24;

  private int exponent = FIRST_EXPONENT;
  private double allCalls;
  private double calls;
  private int steps;

  /** The step before the one on trial, or 0 if there is no trial, and its calls per generation. */
  private int before;

  private double rateBefore;
  private double nextTrial;

  int exponent() {
    return exponent;
  }

  /** Says that a step of this power had too much unfinished work to keep. */
  void shorten(int power) {
    exponent = Math.min(exponent, power) / 2;
    before = 0;
  }

  void worked(int more) {
    calls += more;
    allCalls += more;
  }

  /** Says that the work so far has finished a step. */
  void stepped(int power) {
    steps++;
    if (power == exponent) {
      if (calls < allCalls * SHARE_JUDGED && (steps < 4 || calls > steps * FEW_CALLS)) {
        return;
      }
      judge(calls / steps / Math.pow(2, power));
    }
    calls = 0;
    steps = 0;
  }

  private void judge(double rate) {
    boolean cheap = calls <= steps * FEW_CALLS;
    if (before > 0 && !cheap && rate > WORTH_KEEPING * rateBefore) {
      exponent = before;
      before = 0;
      nextTrial = GROWTH_BETWEEN_TRIALS * allCalls;
    } else if (before > 0 || cheap || allCalls > nextTrial || rate < MUCH_CHEAPER * rateBefore) {
      before = exponent;
      rateBefore = rate;
      exponent += 2 + exponent / 32;
    }
  }
}
