package dev.lifeboard.engine.script;

import dev.lifeboard.engine.text.Ascii;

/** A word or a quoted text of a script, and the part of a line of comment that spells it. */
record Token(String text, boolean quoted, int line, int start, int end) {
  boolean is(String word) {
    return !quoted && text.equals(word);
  }

  /** Commands are in capitals. */
  boolean isCommand() {
    boolean capitals = !quoted && text.charAt(0) >= 'A';
    for (int at = 0; capitals && at < text.length(); at++) {
      char c = text.charAt(at);
      capitals = (c >= 'A' && c <= 'Z') || Ascii.isDigit(c);
    }
    return capitals;
  }

  /** Its value as a decimal or a fraction such as -1/4, or else NaN. */
  double number() {
    int slash = text.indexOf('/');
    double value =
        slash < 0
            ? decimal(text)
            : decimal(text.substring(0, slash)) / decimal(text.substring(slash + 1));
    return quoted || Double.isInfinite(value) ? Double.NaN : value;
  }

  private static double decimal(String text) {
    boolean negative = text.startsWith("-");
    int point = text.indexOf('.');
    double digits = Double.NaN;
    double divisor = negative ? -1 : 1;
    for (int at = negative || text.startsWith("+") ? 1 : 0; at < text.length(); at++) {
      if (Ascii.isDigit(text.charAt(at))) {
        digits = (Double.isNaN(digits) ? 0 : digits * 10) + (text.charAt(at) - '0');
        divisor *= point >= 0 && at > point ? 10 : 1;
      } else if (at != point) {
        return Double.NaN;
      }
    }
    return digits / divisor;
  }
}
