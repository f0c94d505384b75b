package dev.lifeboard.engine.message;

/** Makes a person's text fit to be quoted in a message: short, and unable to drive a terminal. */
public final class Excerpt {
  private static final int LONGEST = 100;

  private Excerpt() {}

  public static String of(String text) {
    return printable(text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text);
  }

  /** The whole text, with a mark in place of each control code. */
  public static String printable(String text) {
    char[] letters = text.toCharArray();
    for (int at = 0; at < letters.length; at++) {
      letters[at] = isControl(letters[at]) ? '\uFFFD' : letters[at];
    }
    return new String(letters);
  }

  /** Whether a terminal may take this character as a command. */
  public static boolean isControl(char c) {
    return c < ' ' || (c >= 0x7F && c < 0xA0);
  }
}
