package dev.lifeboard.engine.experiment;

import dev.lifeboard.engine.text.Ascii;

/** A figure to compare trials by. Every trial gives them all. */
public enum Measure {
  POPULATION,
  LIFESPAN,
  PEAK;

  /** Its name in the keys of messages. */
  public String id() {
    return Ascii.lowerCase(name());
  }

  public int of(Reading reading) {
    return switch (this) {
      case POPULATION -> reading.population();
      case LIFESPAN -> reading.lifespan();
      case PEAK -> reading.peak();
    };
  }
}
