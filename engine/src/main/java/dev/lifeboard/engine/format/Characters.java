package dev.lifeboard.engine.format;

/** The few tests on characters that readers share, in ASCII and with no regular expressions. */
final class Characters {
  private Characters() {}

  /** Besides spaces and controls: a no-break space, a zero-width space and a byte order mark. */
  static boolean isBlank(char c) {
    return c <= ' ' || c == '\u00A0' || c == '\u200B' || c == '\uFEFF';
  }

  static boolean isLetter(char c) {
    return (c | ' ') >= 'a' && (c | ' ') <= 'z';
  }

  /** Whether the lower-case {@code word} stands at this index, in either case. */
  static boolean has(String text, int at, String word) {
    if (at < 0 || at + word.length() > text.length()) {
      return false;
    }
    for (int i = 0; i < word.length(); i++) {
      char c = text.charAt(at + i);
      if ((isLetter(c) ? c | ' ' : c) != word.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** The index of the first character from here that is not blank, or the length. */
  static int skipBlanks(String text, int from) {
    int at = from;
    while (at < text.length() && isBlank(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** The index of the first blank from here, or the length. */
  static int skipWord(String text, int from) {
    int at = from;
    while (at < text.length() && !isBlank(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** What follows an index, less leading blanks. */
  static String after(String text, int from) {
    return text.substring(skipBlanks(text, from));
  }

  /** How many characters of the text are among these. */
  static int count(String text, String among) {
    int count = 0;
    for (int at = 0; at < text.length(); at++) {
      count += among.indexOf(text.charAt(at)) < 0 ? 0 : 1;
    }
    return count;
  }

  /** Whether at least half of the text, its {@code fillers} aside, is among these characters. */
  static boolean isMostly(String text, String among, String fillers) {
    int count = count(text, among);
    return count > 0 && count * 2 >= text.length() - count(text, fillers);
  }
}
