package dev.lifeboard.engine.message;

/** Makes a person's text fit to be quoted in a message: short, and unable to drive a terminal. */
public final class Excerpt {
  private static final int LONGEST = 100;

  private Excerpt() {}

  public static String of(String text) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < Math.min(text.length(), LONGEST); i++) {
      shown.append(isControl(text.charAt(i)) ? '\uFFFD' : text.charAt(i));
    }
    return shown.append(text.length() > LONGEST ? "…" : "").toString();
  }

  /** Whether a terminal may take this character as a command. */
  public static boolean isControl(char c) {
    return c < ' ' || (c >= 0x7F && c < 0xA0);
  }
}
