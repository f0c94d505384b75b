package dev.lifeboard.engine.text;

import java.util.ArrayList;
import java.util.List;

/** Cuts text at separators, since {@link String#split} adds regular expressions to a script. */
public final class Split {
  private Split() {}

  /** What lies between any of these characters. A part may be empty, and there is at least one. */
  public static List<String> parts(String text, String separators) {
    List<String> parts = new ArrayList<>();
    for (int start = 0, at = 0; at <= text.length(); at++) {
      if (at == text.length() || separators.indexOf(text.charAt(at)) >= 0) {
        parts.add(text.substring(start, at));
        start = at + 1;
      }
    }
    return parts;
  }

  /** What lies between blanks and these characters. No word is empty. */
  public static List<String> words(String text, String separators) {
    List<String> words = new ArrayList<>();
    for (int start = 0, at = 0; at <= text.length(); at++) {
      if (at == text.length()
          || text.charAt(at) <= ' '
          || separators.indexOf(text.charAt(at)) >= 0) {
        if (at > start) {
          words.add(text.substring(start, at));
        }
        start = at + 1;
      }
    }
    return words;
  }
}
