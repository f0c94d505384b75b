package dev.lifeboard.engine.format;

import dev.lifeboard.engine.text.Ascii;
import org.jspecify.annotations.Nullable;

/**
 * The line {@code x = 3, y = 3, rule = B3/S23}.
 *
 * @param rule empty if it gives none
 * @param dataAt where cells start on the line, as they do when a chat has joined the lines
 */
record RleHeader(int width, int height, String rule, int startsAt, int dataAt) {
  /** Words before a header may have equals signs of their own, though not many. */
  private static final int MAX_TRIES = 32;

  /** The header on this line, or null if there is none. */
  static @Nullable RleHeader find(String line) {
    RleHeader found = null;
    int equals = line.indexOf('=');
    for (int tried = 0; found == null && equals >= 0 && tried < MAX_TRIES; tried++) {
      found = findBefore(line, equals);
      equals = line.indexOf('=', equals + 1);
    }
    return found;
  }

  private static @Nullable RleHeader findBefore(String line, int equals) {
    int first = equals - 1;
    while (first > 0 && Characters.isBlank(line.charAt(first))) {
      first--;
    }
    int widthAt = valueOf("x", line, first);
    int heightAt = widthAt < 0 ? -1 : valueOf("y", line, afterNumber(line, widthAt));
    if (heightAt < 0 || afterNumber(line, heightAt) == heightAt) {
      return null;
    }
    int width = size(line, widthAt);
    int height = size(line, heightAt);
    int rest = afterOffsets(line, afterNumber(line, heightAt));
    int ruleAt = valueOf("rule", line, rest);
    if (ruleAt < 0) {
      // Without a rule, only what surrounds it tells a header from a sentence about x and y.
      String after = line.substring(rest);
      boolean cells =
          RleReader.looksLikeCells(after) && (first == 0 || Characters.count(after, "$!") > 0);
      return cells || (first == 0 && after.isEmpty())
          ? new RleHeader(width, height, "", first, rest)
          : null;
    }
    boolean joined = line.indexOf('$', ruleAt) >= 0 || line.indexOf('!', ruleAt) >= 0;
    int end = joined ? Characters.skipWord(line, ruleAt) : line.length();
    int ruleEnd = end;
    for (int at = ruleAt; at < ruleEnd; at++) {
      if (line.charAt(at) == ','
          && afterOffsets(line, Characters.skipBlanks(line, at + 1))
              > Characters.skipBlanks(line, at + 1)) {
        ruleEnd = at;
        end = afterOffsets(line, Characters.skipBlanks(line, at + 1));
      }
    }
    String rule = line.substring(ruleAt, ruleEnd);
    // N# is a neighbourhood, and starts no comment.
    int comment =
        rule.indexOf('#', Ascii.lowerCase(rule).contains(",n#") ? rule.indexOf('#') + 1 : 0);
    rule = comment < 0 ? rule : rule.substring(0, comment).trim();
    rule = rule.endsWith(",") ? rule.substring(0, rule.length() - 1) : rule;
    return new RleHeader(width, height, rule, first, end);
  }

  /**
   * Whether a line that is no header was meant as one, so that passing it over would lose a rule.
   */
  static boolean isAttempted(String line) {
    int equals = line.indexOf('=');
    boolean attempted = valueOf("x", line, 0) >= 0;
    for (int at = 0; equals > 0 && !attempted && at < line.length(); at++) {
      attempted = valueOf("rule", line, at) >= 0;
    }
    return attempted;
  }

  /** Where the value starts if {@code key =} stands at this index, or else -1. */
  private static int valueOf(String key, String line, int at) {
    if (!Characters.has(line, at, key)) {
      return -1;
    }
    int equals = Characters.skipBlanks(line, at + key.length());
    return line.startsWith("=", equals) ? Characters.skipBlanks(line, equals + 1) : -1;
  }

  /** The index past any {@code h = 3, v = -4}, which some programs write and Golly ignores. */
  private static int afterOffsets(String line, int from) {
    int at = from;
    for (String key : new String[] {"h", "v"}) {
      int value = valueOf(key, line, at);
      at = value < 0 ? at : afterNumber(line, value);
    }
    return at;
  }

  /** The index past a number and the comma that follows it. */
  private static int afterNumber(String line, int from) {
    int at = from + (line.startsWith("-", from) ? 1 : 0);
    while (at < line.length() && Ascii.isDigit(line.charAt(at))) {
      at++;
    }
    at = Characters.skipBlanks(line, at);
    return line.startsWith(",", at) ? Characters.skipBlanks(line, at + 1) : at;
  }

  /** A size only centres a pattern on a grid, so an enormous one need not be exact. */
  private static int size(String line, int from) {
    int size = 0;
    for (int at = from; at < line.length() && Ascii.isDigit(line.charAt(at)); at++) {
      size = Math.min(size, 100_000_000) * 10 + line.charAt(at) - '0';
    }
    return size;
  }
}
