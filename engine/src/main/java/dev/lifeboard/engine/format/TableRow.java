package dev.lifeboard.engine.format;

import dev.lifeboard.engine.text.Ascii;
import java.util.Arrays;

/** One line of a table, split at its semicolons, tabs, commas or blanks. */
final class TableRow {
  /** What {@link #integer} gives for a field that is no whole number. */
  static final int NONE = Integer.MIN_VALUE;

  static final char BLANK = ' ';

  private final String line;
  private final char delimiter;

  /** Where each field starts and ends. */
  private int[] bounds = new int[8];

  private int count;

  /** Leaves out the empty cells that a spreadsheet puts at the end. */
  TableRow(String text) {
    line = SymbolRows.withoutEmptyCells(text);
    delimiter = delimiterOf(line);
    boolean quoted = false;
    for (int start = 0, at = 0; at <= line.length(); at++) {
      char c = at < line.length() ? line.charAt(at) : delimiter;
      quoted = at < line.length() && quoted != (c == '"');
      if (!quoted && (isDelimited() ? c == delimiter : Characters.isBlank(c))) {
        if (isDelimited() || at > start) {
          add(start, at);
        }
        start = at + 1;
      }
    }
  }

  /** Beside semicolons or tabs, a comma is a decimal mark. */
  static char delimiterOf(String line) {
    if (line.contains(";")) {
      return ';';
    }
    if (line.contains("\t") && !line.contains(",\t")) {
      return '\t';
    }
    return line.contains(",") ? ',' : BLANK;
  }

  /** A whole number as programs print it ({@code 3}, {@code 3.0}, {@code 3.0e+00}), or NONE. */
  static int integer(String word) {
    int first = word.startsWith("-") || word.startsWith("+") || word.startsWith("−") ? 1 : 0;
    int exponentAt = Math.max(word.indexOf("e+"), word.indexOf("E+"));
    int end = exponentAt < 0 ? word.length() : exponentAt;
    int exponent = exponentAt < 0 ? 0 : Ascii.number(word.substring(exponentAt + 2));
    int point = Math.max(word.indexOf('.'), word.indexOf(','));
    point = point < 0 || point > end ? end : point;
    int length = point - first;
    if (length < 1
        || (length > 1 && word.charAt(first) == '0')
        || exponent < 0
        || exponent > Ascii.INT_DIGITS) {
      return NONE;
    }
    String digits =
        word.substring(first, point)
            + word.substring(Math.min(point + 1, end), end)
            + "0".repeat(exponent);
    int value = Ascii.number(digits.substring(0, length + exponent));
    String fraction = digits.substring(length + exponent);
    if (value < 0 || Characters.count(fraction, "0") < fraction.length()) {
      return NONE;
    }
    return first == 1 && word.charAt(0) != '+' ? -value : value;
  }

  /** The state that a number or a truth value stands for, or -1 for any other word. */
  static int state(String word) {
    return switch (Ascii.lowerCase(word)) {
      case "true", "verdadero" -> 1;
      case "false", "falso" -> 0;
      default -> integer(word) == 0 || integer(word) == 1 ? integer(word) : -1;
    };
  }

  int count() {
    return count;
  }

  /** Whether something other than blanks parts the fields, so that one can be empty. */
  boolean isDelimited() {
    return delimiter != BLANK;
  }

  boolean isQuoted() {
    return line.startsWith("\"");
  }

  /** A field without its blanks and quotation marks; "" past the last. */
  String text(int index) {
    return index >= count
        ? ""
        : line.substring(start(index), bounds[2 * index + 1])
            .replace('"', ' ')
            .replace('\u00A0', ' ')
            .trim();
  }

  int integer(int index) {
    return integer(text(index));
  }

  /** Where a field starts in the line. */
  int start(int index) {
    return index >= count ? line.length() : bounds[2 * index];
  }

  /**
   * The line with each cell spelt as one digit, and the first {@code skipped} fields blanked. Every
   * character keeps its column, so that a fault can be placed.
   */
  String inDigits(int skipped) {
    char[] letters = line.toCharArray();
    Arrays.fill(letters, 0, skipped == 0 ? 0 : start(skipped), ' ');
    for (int index = skipped; count > 1 && index < count; index++) {
      int end = bounds[2 * index + 1];
      int state = end - start(index) > 1 ? state(text(index)) : -1;
      if (state >= 0) {
        Arrays.fill(letters, start(index), end, ' ');
        letters[start(index)] = (char) ('0' + state);
      }
    }
    return new String(letters);
  }

  private void add(int start, int end) {
    if (2 * count == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    bounds[2 * count] = start;
    bounds[2 * count++ + 1] = end;
  }
}
