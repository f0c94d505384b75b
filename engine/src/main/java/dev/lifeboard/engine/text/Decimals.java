package dev.lifeboard.engine.text;

/** Prints fractions without the code that prints doubles, which adds much to a script. */
public final class Decimals {
  private Decimals() {}

  /** Rounded to so many places, from 1 to 9, with no zeros at the end of the fraction. */
  public static String of(double value, int places) {
    int unit = (int) Math.rint(Math.pow(10, places));
    double whole = Math.floor(Math.abs(value));
    int fraction = (int) Math.rint((Math.abs(value) - whole) * unit);
    if (fraction == unit) {
      whole++;
      fraction = 0;
    }
    // In a script a long is slow.
    String text =
        whole < Integer.MAX_VALUE ? Integer.toString((int) whole) : Long.toString((long) whole);
    if (fraction > 0) {
      for (fraction += unit; fraction % 10 == 0; ) {
        fraction /= 10;
      }
      text += "." + Integer.toString(fraction).substring(1);
    }
    return value < 0 && !text.equals("0") ? "-" + text : text;
  }
}
