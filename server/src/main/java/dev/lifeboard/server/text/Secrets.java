package dev.lifeboard.server.text;

import java.util.regex.Pattern;

/** Hides database passwords in text that quotes what someone typed. */
public final class Secrets {
  private static final Pattern USER_INFO = Pattern.compile("(:/+[^:/\\s]*:).*@");
  private static final Pattern NAMED = Pattern.compile("(?i)((?:password|pwd)\\s*=).*");

  private Secrets() {}

  /** A password may hold any character, so a named one takes the rest of its line with it. */
  public static String hidden(String text) {
    return USER_INFO.matcher(NAMED.matcher(text).replaceAll("$1***")).replaceAll("$1***@");
  }
}
