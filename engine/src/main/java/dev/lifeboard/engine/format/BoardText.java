package dev.lifeboard.engine.format;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The text of one board, cut out of a printout.
 *
 * @param line the number of its first line there
 * @param comments how many lines come before its cells
 * @param label the generation that the words above it give, if any
 */
record BoardText(String text, int line, int comments, @Nullable BigInteger label) {
  private static final String LABEL =
      "(?is).*\\b(?:gen\\p{L}*|iter\\p{L}*|step|tick|turno?|round|paso|ronda|t)[ \"#:=.]*(\\d{1,18}).*";

  private static final String LABEL_AFTER = "(?is).*\\b(?:after|tras|después de) (\\d{1,18}) .*";

  /** Longer words are no heading. */
  private static final int LONGEST_LABEL = 200;

  /** The number in words such as "Generation 12, population 40" or "After 12 steps", or null. */
  static @Nullable BigInteger labelIn(String words) {
    String last = words.substring(Math.max(0, words.length() - LONGEST_LABEL));
    String form = last.matches(LABEL) ? LABEL : LABEL_AFTER;
    return last.matches(form) ? new BigInteger(last.replaceFirst(form, "$1")) : null;
  }

  BoardText withText(String other) {
    return new BoardText(other, line, 0, label);
  }

  /** A walk that is at the first line of cells. */
  LineScanner cells(ReadOptions options) {
    LineScanner lines = new LineScanner(text, options);
    for (int skipped = 0; skipped <= comments; skipped++) {
      lines.next();
    }
    return lines;
  }
}
