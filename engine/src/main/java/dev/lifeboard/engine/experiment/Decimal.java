package dev.lifeboard.engine.experiment;

import dev.lifeboard.engine.text.Decimals;

/** A number from 0 up with at most three decimal places, which is exact and prints as typed. */
public record Decimal(int thousandths) {
  public double value() {
    return thousandths / 1000.0;
  }

  @Override
  public String toString() {
    return Decimals.of(value(), 3);
  }
}
