package dev.lifeboard.client.life.simulation;

import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Words what a status says about the cycle that a finite field has settled into. */
public final class Cycles {
  private Cycles() {}

  /** Null until the field is known to repeat, and for one that stays empty. */
  public static @Nullable Message wording(Status status) {
    BigInteger period = status.cyclePeriod();
    if (BigInteger.ONE.equals(period)) {
      return status.population().signum() == 0 ? null : Message.of("life.cycle.still");
    }
    return period == null ? null : Message.of("life.cycle", period);
  }
}
