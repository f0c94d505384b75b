package dev.lifeboard.client.ui;

/**
 * Tells a finger that moves a slider from one that only starts a scroll on it. A browser moves the
 * thumb as soon as it is touched, before it knows which it is.
 */
final class TouchSlide {
  /** A finger that has gone this far sideways, in CSS pixels, is sliding. */
  private static final double SLOP = 8;

  private enum State {
    SLIDING,
    UNDECIDED,
    SCROLLING
  }

  private State state = State.SLIDING;
  private double startX;
  private double startY;

  /** Whether a move of the thumb counts. */
  boolean counts() {
    return state == State.SLIDING;
  }

  void press(boolean finger, double x, double y) {
    state = finger ? State.UNDECIDED : State.SLIDING;
    startX = x;
    startY = y;
  }

  void move(double x, double y) {
    if (state == State.UNDECIDED && Math.abs(x - startX) > Math.max(SLOP, Math.abs(y - startY))) {
      state = State.SLIDING;
    }
  }

  /** Says whether this was a tap, whose move of the thumb counts after all. */
  boolean release() {
    boolean tap = state == State.UNDECIDED;
    state = tap ? State.SLIDING : state;
    return tap;
  }

  /** The browser has taken the finger for a scroll. */
  void cancel() {
    state = state == State.UNDECIDED ? State.SCROLLING : state;
  }

  /** The slider is worked some other way, as by a key or a screen reader. */
  void forget() {
    state = State.SLIDING;
  }
}
