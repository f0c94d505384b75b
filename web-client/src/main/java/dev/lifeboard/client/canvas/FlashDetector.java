package dev.lifeboard.client.canvas;

/**
 * Tells from successive pictures whether the view is flashing: growing much brighter and much
 * darker in quick turns. It watches what is shown, so it needs no list of the rules that do this.
 */
public final class FlashDetector {
  /** The share of the view that must light up or go out at once. */
  private static final double SWING = 0.1;

  /** Swings this far apart make two flashes a second; guidelines allow three. */
  private static final double SAFE_MILLIS = 250;

  /** At speed a picture may catch the same phase many times running. */
  private static final double HOLD_MILLIS = 2000;

  private double lit = Double.NaN;
  private double lastSwing;
  private double swungAt;
  private boolean turned;
  private double flashingUntil;

  /** Takes the share of a picture that is lit, from 0 to 1, and says whether to soften it. */
  public boolean see(double share, double millis) {
    double swing = share - lit;
    lit = share;
    if (Math.abs(swing) >= SWING) {
      // One turn is no flashing: a soup that appears and thins out makes that.
      boolean turns = swing * lastSwing < 0 && millis - swungAt < SAFE_MILLIS;
      if (turns && (turned || millis < flashingUntil)) {
        flashingUntil = millis + HOLD_MILLIS;
      }
      turned = turns;
      lastSwing = swing;
      swungAt = millis;
    }
    return millis < flashingUntil;
  }
}
