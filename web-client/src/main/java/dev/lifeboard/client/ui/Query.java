package dev.lifeboard.client.ui;

import dev.lifeboard.engine.text.NumberParser;
import java.util.List;
import java.util.Locale;

/** Words that a person typed to find something, whatever their case, accents and punctuation. */
public final class Query {
  private static final String ACCENTED = "áàâäãåçéèêëíìîïñóòôöõøőúùûüý";
  private static final String UNACCENTED = "aaaaaaceeeeiiiinooooooouuuuy";
  private static final String SEPARATORS = ".,;:()-¿?¡!›";
  private static final String APOSTROPHES = "'’";

  private final String typed;

  public Query(String text) {
    typed = plain(text);
  }

  public boolean isEmpty() {
    return typed.isEmpty();
  }

  public boolean isAllOf(String text) {
    return plain(text).equals(typed);
  }

  public boolean starts(String text) {
    return plain(text).startsWith(typed);
  }

  public boolean startsAWordOf(String text) {
    return (" " + plain(text)).contains(" " + typed);
  }

  /** Whether the text has every word, in any order. A number must be whole: 3 does not find 30. */
  public boolean isIn(String text) {
    String words = " " + plain(text) + " ";
    String rest = typed + " ";
    for (int at = 0, end; at < rest.length(); at = end + 1) {
      end = rest.indexOf(' ', at);
      String word = rest.substring(at, end);
      if (!(NumberParser.integer(word) == null
          ? holdsWord(words, word)
          : words.contains(" " + word + " "))) {
        return false;
      }
    }
    return true;
  }

  /** A plural finds its singular. */
  private static boolean holdsWord(String words, String word) {
    for (String ending : List.of("", "s", "es")) {
      String stem = word.substring(0, Math.max(0, word.length() - ending.length()));
      if (word.endsWith(ending)
          && (ending.isEmpty() || stem.length() > 2)
          && (words.contains(stem) || startsAtAWord(words, stem))) {
        return true;
      }
    }
    return false;
  }

  /** Spaces may be left out, as in "rpentomino". */
  private static boolean startsAtAWord(String words, String stem) {
    for (int at = 0; at >= 0; at = words.indexOf(' ', at + 1)) {
      if (joins(words, at, stem)) {
        return true;
      }
    }
    return false;
  }

  private static boolean joins(String words, int from, String stem) {
    int matched = 0;
    for (int at = from; at < words.length() && matched < stem.length(); at++) {
      if (words.charAt(at) != ' ' && words.charAt(at) != stem.charAt(matched++)) {
        return false;
      }
    }
    return matched == stem.length();
  }

  /** Small letters without accents, and one space between words. */
  private static String plain(String text) {
    StringBuilder plain = new StringBuilder();
    boolean gap = false;
    for (char letter : text.toLowerCase(Locale.ROOT).toCharArray()) {
      boolean combining = letter >= 0x300 && letter <= 0x36f;
      if (letter <= ' ' || letter == 0xa0 || SEPARATORS.indexOf(letter) >= 0) {
        gap = plain.length() > 0;
      } else if (!combining && APOSTROPHES.indexOf(letter) < 0) {
        int accented = letter < 0x80 ? -1 : ACCENTED.indexOf(letter);
        plain.append(gap ? " " : "").append(accented < 0 ? letter : UNACCENTED.charAt(accented));
        gap = false;
      }
    }
    return plain.toString();
  }
}
