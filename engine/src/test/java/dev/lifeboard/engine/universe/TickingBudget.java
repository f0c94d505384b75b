package dev.lifeboard.engine.universe;

import java.math.BigInteger;
import java.util.Random;

/** A clock that jumps at random and a caller that interrupts at random, both from a seed. */
public final class TickingBudget implements Budget {
  private final Random random;
  private final int interruptOneIn;
  private double now;

  public TickingBudget(long seed, int interruptOneIn) {
    this.random = new Random(seed);
    this.interruptOneIn = interruptOneIn;
  }

  /** Advances the whole way, however often it is interrupted. */
  public void finish(InteractiveUniverse universe, BigInteger generations) {
    for (BigInteger left = generations; left.signum() > 0; ) {
      left = left.subtract(universe.advance(left, this));
    }
  }

  public void finish(InteractiveUniverse universe, long generations) {
    finish(universe, BigInteger.valueOf(generations));
  }

  @Override
  public double millis() {
    now += random.nextInt(8) == 0 ? random.nextInt(40) : 0.25;
    return now;
  }

  @Override
  public boolean spent() {
    return random.nextInt(interruptOneIn) == 0;
  }
}
