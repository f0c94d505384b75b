package dev.lifeboard.engine.format;

/** Splits source code or JSON into brackets, separators and words, passing over its comments. */
final class Tokenizer {
  enum Kind {
    OPEN,
    CLOSE,
    COMMA,
    SEMICOLON,
    WORD,
    STRING,
    END
  }

  private static final String OPENING = "[{(";
  private static final String CLOSING = "]})";

  private final LineScanner lines;
  private int at;
  private Kind kind = Kind.END;
  private String text = "";

  /** Begins at the start of a walk's current line. */
  Tokenizer(LineScanner lines) {
    this.lines = lines;
  }

  static boolean hasBracket(String line) {
    return Characters.count(line, OPENING) > 0;
  }

  Kind kind() {
    return kind;
  }

  /** A word, or a string without its quotation marks. */
  String text() {
    return text;
  }

  int line() {
    return lines.number();
  }

  Kind next() {
    kind = skipToToken() ? take(lines.line()) : Kind.END;
    return kind;
  }

  private boolean skipToToken() {
    while (true) {
      String line = lines.line();
      at = Characters.skipBlanks(line, at);
      int commentEnd = line.startsWith("/*", at) ? line.indexOf("*/", at) : -1;
      if (commentEnd >= 0) {
        at = commentEnd + 2;
      } else if (at < line.length() && line.charAt(at) != '#' && !line.startsWith("//", at)) {
        return true;
      } else if (lines.nextFilled()) {
        at = 0;
      } else {
        return false;
      }
    }
  }

  private Kind take(String line) {
    int start = at++;
    char c = line.charAt(start);
    int closingQuote = c == '"' || c == '\'' ? line.indexOf(c, at) : -1;
    if (closingQuote >= 0) {
      text = line.substring(at, closingQuote);
      at = closingQuote + 1;
      return Kind.STRING;
    }
    if (isPunctuation(c)) {
      return c == ','
          ? Kind.COMMA
          : c == ';' ? Kind.SEMICOLON : OPENING.indexOf(c) >= 0 ? Kind.OPEN : Kind.CLOSE;
    }
    while (at < line.length()
        && !isPunctuation(line.charAt(at))
        && !Characters.isBlank(line.charAt(at))) {
      at++;
    }
    text = line.substring(start, at);
    return Kind.WORD;
  }

  private static boolean isPunctuation(char c) {
    return c == ',' || c == ';' || OPENING.indexOf(c) >= 0 || CLOSING.indexOf(c) >= 0;
  }
}
