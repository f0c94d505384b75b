package dev.lifeboard.client.timing;

/**
 * Turns elapsed time into generations that are due. Under load it forgets waiting time rather than
 * catching up, so a run slows down and never skips.
 */
public final class Pacer {
  private final double mostBehindMillis;
  private double perSecond = 1;
  private double lastMillis;
  private double owed;
  private double discardedMillis;

  /** Waiting time beyond {@code mostBehindMillis}, and beyond one step, is discarded. */
  public Pacer(double mostBehindMillis) {
    this.mostBehindMillis = mostBehindMillis;
  }

  /** Begins afresh at this moment, owing nothing. */
  public void restart(double nowMillis) {
    lastMillis = nowMillis;
    owed = 0;
  }

  /** Sets the number of steps a second. */
  public void setRate(double stepsPerSecond) {
    perSecond = stepsPerSecond;
  }

  /** Takes the steps that are due by now, but no more than {@code most}. */
  public int take(double nowMillis, int most) {
    owed += (nowMillis - lastMillis) * perSecond / 1000;
    lastMillis = nowMillis;
    double ceiling = 1 + mostBehindMillis * perSecond / 1000;
    if (owed > ceiling) {
      discardedMillis += (owed - ceiling) * 1000 / perSecond;
      owed = ceiling;
    }
    int due = (int) Math.min(owed, most);
    owed -= due;
    return due;
  }

  /** How long after the last {@link #take} the next step is due. */
  public double millisToNext() {
    return Math.max(0, (1 - owed) * 1000 / perSecond);
  }

  /** All the waiting time forgotten so far. */
  public double discardedMillis() {
    return discardedMillis;
  }
}
