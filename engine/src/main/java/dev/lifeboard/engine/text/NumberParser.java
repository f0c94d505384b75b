package dev.lifeboard.engine.text;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers as people type them. Text that is no such number gives null, or NaN for a double,
 * since one boxed double adds all the code that prints doubles to a script.
 */
public final class NumberParser {
  /** Far above any generation or position that a board can reach, which is 2^1024. */
  private static final int MAX_DIGITS = 400;

  private NumberParser() {}

  /** Decimal digits with an optional minus sign. */
  public static @Nullable BigInteger integer(String text) {
    String trimmed = text.trim();
    return isDigits(trimmed.startsWith("-") ? trimmed.substring(1) : trimmed)
        ? new BigInteger(trimmed)
        : null;
  }

  /** A count from 0 up: {@code 1500}, {@code 1,500}, {@code 1.5e3} or {@code 2^40}. */
  public static @Nullable BigInteger count(String text) {
    String trimmed = text.trim().replace('E', 'e');
    int caret = trimmed.indexOf('^');
    if (caret >= 0) {
      return power(grouped(trimmed.substring(0, caret)), integer(trimmed.substring(caret + 1)));
    }
    int e = trimmed.indexOf('e');
    return e < 0 ? grouped(trimmed) : scientific(trimmed.substring(0, e), trimmed.substring(e + 1));
  }

  /** The same, or -1 for any other text and for a count that does not fit an {@code int}. */
  public static int smallCount(String text) {
    BigInteger count = count(text);
    return count == null || count.bitLength() >= Integer.SIZE ? -1 : count.intValue();
  }

  /** A number from 0 up with an optional fraction after a point or a comma, or else NaN. */
  public static double decimal(String text) {
    String trimmed = text.trim().replace(',', '.');
    String digits = withoutPoint(trimmed);
    return isDigits(digits) && digits.length() <= 15
        ? new BigInteger(digits).doubleValue()
            / BigInteger.TEN.pow(decimalPlaces(trimmed)).doubleValue()
        : Double.NaN;
  }

  private static @Nullable BigInteger scientific(String mantissa, String exponentText) {
    String number = mantissa.replace(',', '.');
    BigInteger exponent =
        integer(exponentText.startsWith("+") ? exponentText.substring(1) : exponentText);
    if (exponent == null || !isDigits(withoutPoint(number))) {
      return null;
    }
    BigInteger scale =
        power(BigInteger.TEN, exponent.subtract(BigInteger.valueOf(decimalPlaces(number))));
    return scale == null ? null : scale.multiply(new BigInteger(withoutPoint(number)));
  }

  private static @Nullable BigInteger power(
      @Nullable BigInteger base, @Nullable BigInteger exponent) {
    if (base == null || exponent == null || exponent.signum() < 0) {
      return null;
    }
    double bits = Math.max(1, base.bitLength() - 1) * exponent.doubleValue();
    return bits > 3 * MAX_DIGITS ? null : base.pow(exponent.intValue());
  }

  /** Digits, perhaps in groups of three as the readouts show them in either language. */
  private static @Nullable BigInteger grouped(String text) {
    String trimmed = text.trim();
    StringBuilder digits = new StringBuilder();
    for (int at = 0; at < trimmed.length(); at++) {
      boolean betweenGroups = at > 0 && (trimmed.length() - at) % 4 == 0;
      if (!betweenGroups || ",. _".indexOf(trimmed.charAt(at)) < 0) {
        digits.append(trimmed.charAt(at));
      }
    }
    return isDigits(digits.toString()) ? new BigInteger(digits.toString()) : null;
  }

  private static String withoutPoint(String number) {
    int point = number.indexOf('.');
    return point < 0 ? number : number.substring(0, point) + number.substring(point + 1);
  }

  private static int decimalPlaces(String number) {
    int point = number.indexOf('.');
    return point < 0 ? 0 : number.length() - point - 1;
  }

  private static boolean isDigits(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (!Ascii.isDigit(text.charAt(at))) {
        return false;
      }
    }
    return !text.isEmpty() && text.length() <= MAX_DIGITS;
  }
}
