package dev.lifeboard.engine.universe;

import java.math.BigInteger;

/** How many cells became occupied, and how many became empty, in one generation. */
public record BirthsAndDeaths(BigInteger births, BigInteger deaths) {
  public static BirthsAndDeaths of(int births, int deaths) {
    return new BirthsAndDeaths(BigInteger.valueOf(births), BigInteger.valueOf(deaths));
  }
}
