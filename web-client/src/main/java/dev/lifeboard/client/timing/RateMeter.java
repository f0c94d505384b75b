package dev.lifeboard.client.timing;

/** Measures how many generations a second a run really achieves. */
public final class RateMeter {
  private static final double WINDOW_MILLIS = 1000;

  private double windowStart;
  private double counted;
  private double perSecond = Double.NaN;

  public void restart(double nowMillis) {
    windowStart = nowMillis;
    counted = 0;
    perSecond = Double.NaN;
  }

  public void count(double generations, double nowMillis) {
    counted += generations;
    if (nowMillis - windowStart >= WINDOW_MILLIS && counted > 0) {
      perSecond = counted * 1000 / (nowMillis - windowStart);
      windowStart = nowMillis;
      counted = 0;
    }
  }

  /** Not a number until a whole window has passed. */
  public double perSecond() {
    return perSecond;
  }
}
