package dev.lifeboard.engine.universe;

/**
 * For a caller with no clock. It counts its polls as time: a universe changes algorithm only
 * between slices of work, so under a stopped clock it might never do so.
 */
public final class PollBudget implements Budget {
  private static final double MILLIS_PER_POLL = 0.5;

  private final double most;
  private double polls;

  /** It is spent after so many polls, which may be infinitely many. */
  public PollBudget(double most) {
    this.most = most;
  }

  @Override
  public double millis() {
    return polls * MILLIS_PER_POLL;
  }

  @Override
  public boolean spent() {
    return ++polls > most;
  }
}
