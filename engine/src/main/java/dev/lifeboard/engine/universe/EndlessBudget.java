package dev.lifeboard.engine.universe;

/**
 * For a caller with no clock. It is never spent, but counts its polls as time: a universe changes
 * algorithm only between slices of work, so under a stopped clock it might never do so.
 */
final class EndlessBudget implements Budget {
  private static final double MILLIS_PER_POLL = 0.5;

  private double millis;

  @Override
  public double millis() {
    return millis;
  }

  @Override
  public boolean spent() {
    millis += MILLIS_PER_POLL;
    return false;
  }
}
