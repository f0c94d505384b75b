package dev.lifeboard.engine.script;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hands out the words between {@code [[} and {@code ]]} in comments. Asking for a value that is not
 * there marks the command as faulty and takes nothing, so reading can go on.
 */
final class Tokens {
  private static final double LARGEST = 1e15;
  private static final int LONGEST_TEXT = 1000;

  private final List<Token> all = new ArrayList<>();
  private int next;
  private boolean faulty;

  /** The bracket or the quotation mark that was never closed. */
  @Nullable Token unclosed;

  Tokens(List<String> comments) {
    Token opened = null;
    for (int line = 0; line < comments.size(); line++) {
      String text = comments.get(line);
      for (int at = 0; at < text.length(); at++) {
        if (!isBlank(text.charAt(at))) {
          Token token =
              opened != null && text.charAt(at) == '"'
                  ? quote(text, line, at)
                  : word(text, line, at);
          at = token.end() - 1;
          if (token.is("[[") || token.is("]]")) {
            opened = token.is("[[") ? token : null;
          } else if (opened != null) {
            all.add(token);
          }
        }
      }
    }
    unclosed = unclosed == null ? opened : unclosed;
  }

  private static boolean isBlank(char c) {
    return c <= ' ' || c == '\u00a0';
  }

  private static Token word(String text, int line, int start) {
    int end = start + 1;
    while (end < text.length() && !isBlank(text.charAt(end))) {
      end++;
    }
    return new Token(text.substring(start, end), false, line, start, end);
  }

  private Token quote(String text, int line, int start) {
    int end = start + 1;
    while (end < text.length() && text.charAt(end) != '"') {
      end++;
    }
    if (end == text.length() && unclosed == null) {
      unclosed = new Token("\"", false, line, start, start + 1);
    }
    String said =
        text.substring(start + 1, Math.min(end, start + 1 + LONGEST_TEXT)).replace("\\n", "\n");
    return new Token(said, true, line, start, Math.min(text.length(), end + 1));
  }

  boolean hasNext() {
    return next < all.size();
  }

  /** Takes the first word of a command. */
  Token begin() {
    faulty = false;
    return all.get(next++);
  }

  /** The words that have been taken, from the first of a command on. */
  List<Token> since(Token first) {
    int from = next - 1;
    while (!all.get(from).equals(first)) {
      from--;
    }
    return all.subList(from, next);
  }

  Token last() {
    return all.get(next - 1);
  }

  boolean isFaulty() {
    return faulty;
  }

  void require(boolean holds) {
    faulty |= !holds;
  }

  /** What was just read, or the value from before if the command is faulty. */
  <T> T valid(T read, T before) {
    return faulty ? before : read;
  }

  /** Takes this word, if it is next. */
  boolean take(String word) {
    boolean found = hasNext() && all.get(next).is(word);
    next += found ? 1 : 0;
    return found;
  }

  /** Takes any word or, if asked for one, a quoted text. */
  String text(boolean quoted) {
    require(hasNext() && all.get(next).quoted() == quoted);
    return faulty ? "" : all.get(next++).text();
  }

  boolean atNumber() {
    return hasNext() && !Double.isNaN(all.get(next).number());
  }

  double number() {
    return number(-LARGEST, LARGEST);
  }

  double number(double least, double most) {
    double value = atNumber() ? all.get(next++).number() : Double.NaN;
    require(value >= least && value <= most);
    return value;
  }

  double generation(int least) {
    return Math.floor(number(least, LARGEST));
  }

  double zoom() {
    return zoomOf(number());
  }

  /** Pixels to a cell, where a negative number gives cells to a pixel. */
  double zoomOf(double written) {
    require(written != 0);
    return written < 0 ? -1 / written : written;
  }

  /** Takes three numbers or a name, and spells the colour as CSS does. */
  String colour() {
    if (!atNumber()) {
      return text(false);
    }
    int rgb = 1;
    for (int part = 0; part < 3; part++) {
      rgb = rgb << 8 | (int) number(0, 255);
    }
    return "#" + Integer.toHexString(rgb).substring(1);
  }

  /** Passes over whatever stands before the next command. */
  void skipArguments() {
    List<String> arguments =
        List.of(
            "OFF",
            "FIXED",
            "ALL",
            "EVERY",
            "INITIAL",
            "XT",
            "YT",
            "IDENTITY",
            "FLIP",
            "FLIPX",
            "FLIPY",
            "SWAPXY",
            "SWAPXYFLIP",
            "RCW",
            "RCCW");
    while (hasNext() && (!all.get(next).isCommand() || arguments.contains(all.get(next).text()))) {
      next++;
    }
  }
}
