package dev.lifeboard.engine.experiment;

/** A number from 0 up with at most three decimal places, which is exact and prints as typed. */
public record Decimal(int thousandths) {
  public double value() {
    return thousandths / 1000.0;
  }

  @Override
  public String toString() {
    String digits =
        thousandths / 1000 + "." + Integer.toString(1000 + thousandths % 1000).substring(1);
    int end = digits.length();
    while (digits.charAt(end - 1) == '0') {
      end--;
    }
    return digits.substring(0, digits.charAt(end - 1) == '.' ? end - 1 : end);
  }
}
