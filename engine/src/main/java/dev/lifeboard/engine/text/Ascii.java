package dev.lifeboard.engine.text;

/** Digits and letter case in ASCII only, which spares the page Unicode's tables. */
public final class Ascii {
  /** The most digits that always fit an {@code int}. */
  public static final int INT_DIGITS = 9;

  private Ascii() {}

  public static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** The value of up to {@link #INT_DIGITS} digits, or -1 for any other text. */
  public static int number(String digits) {
    int value = digits.isEmpty() || digits.length() > INT_DIGITS ? -1 : 0;
    for (int at = 0; value >= 0 && at < digits.length(); at++) {
      value = isDigit(digits.charAt(at)) ? value * 10 + digits.charAt(at) - '0' : -1;
    }
    return value;
  }

  public static String lowerCase(String text) {
    char[] letters = text.toCharArray();
    for (int at = 0; at < letters.length; at++) {
      letters[at] = (char) (letters[at] | (letters[at] >= 'A' && letters[at] <= 'Z' ? ' ' : 0));
    }
    return new String(letters);
  }
}
