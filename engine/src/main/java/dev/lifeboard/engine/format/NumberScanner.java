package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.text.Ascii;
import java.math.BigInteger;

/** Reads the whole numbers on the current line, one after another, within the stated limits. */
final class NumberScanner {
  private final LineScanner lines;
  private final String line;
  private int at;

  NumberScanner(LineScanner lines, int from) {
    this.lines = lines;
    this.line = lines.line();
    this.at = from;
  }

  /** A count with one more digit, or a refusal if that takes it out of reach. */
  static int withDigit(int count, LineScanner lines, int index) {
    int digit = lines.line().charAt(index) - '0';
    if (count > (Limits.REACH - digit) / 10) {
      throw lines.errorAt(index, "format.number", Limits.REACH);
    }
    return count * 10 + digit;
  }

  /** The next number, of a size within {@link Limits#REACH}. */
  int next() {
    boolean negative = skipToDigits();
    int value = 0;
    for (; at < line.length() && Ascii.isDigit(line.charAt(at)); at++) {
      value = withDigit(value, lines, at);
    }
    return negative ? -value : value;
  }

  /** The next number, of up to {@link Limits#DIGITS} digits. */
  BigInteger nextBig() {
    boolean negative = skipToDigits();
    int first = at;
    while (at < line.length() && Ascii.isDigit(line.charAt(at))) {
      at++;
    }
    if (at - first > Limits.DIGITS) {
      throw lines.errorAt(first, "format.digits", Limits.DIGITS);
    }
    BigInteger value = new BigInteger(line.substring(first, at));
    return negative ? value.negate() : value;
  }

  /** The next word as a generation, which may have commas between its thousands. */
  BigInteger nextGeneration() {
    int first = Characters.skipBlanks(line, at);
    at = Characters.skipWord(line, first);
    String digits = line.substring(first, at).replace(",", "");
    if (digits.isEmpty() || Characters.count(digits, "0123456789") < digits.length()) {
      throw lines.errorAt(first, "format.generation", Excerpt.of(line.substring(first, at)));
    }
    if (digits.length() > Limits.DIGITS) {
      throw lines.errorAt(first, "format.digits", Limits.DIGITS);
    }
    return new BigInteger(digits);
  }

  /** Refuses anything further on the line, a comment aside. */
  void end() {
    at = Characters.skipBlanks(line, at);
    if (at < line.length() && line.charAt(at) != '#') {
      throw lines.unexpected(at, "format.expectedEnd");
    }
  }

  /** Passes blanks, one comma and a sign, and says whether the sign was a minus. */
  private boolean skipToDigits() {
    at = Characters.skipBlanks(line, at);
    if (line.startsWith(",", at)) {
      at = Characters.skipBlanks(line, at + 1);
    }
    boolean negative = line.startsWith("-", at) || line.startsWith("−", at);
    at += negative || line.startsWith("+", at) ? 1 : 0;
    if (at == line.length() || !Ascii.isDigit(line.charAt(at))) {
      throw lines.errorAt(at, "format.expectedNumber");
    }
    return negative;
  }
}
