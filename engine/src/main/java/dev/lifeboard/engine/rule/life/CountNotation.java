package dev.lifeboard.engine.rule.life;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.text.Ascii;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rules that list neighbour counts: B/S in any order, with letters for arrangements, a
 * neighbourhood suffix or a number of states.
 */
final class CountNotation {
  /** The tags of the three parts, in the order that untagged parts take. */
  private static final String TAGS = "sbc";

  private final String text;
  private final @Nullable String[] parts = new String[3];
  private Neighbourhood neighbourhood = Neighbourhood.MOORE;

  private CountNotation(String text) {
    this.text = text;
  }

  /** Reads lower-case text with no blanks in it. */
  static Rule parse(String text) {
    return new CountNotation(text).rule();
  }

  private Rule rule() {
    fillParts(true);
    fillParts(false);
    if (parts[1] == null && !text.contains("s")) {
      throw new InputException("rule.syntax", Excerpt.of(text));
    }
    int[] survival = arrangements(parts[0]);
    int[] birth = arrangements(parts[1]);
    String states = parts[2];
    return LifeRule.of(
        states == null ? 2 : LifeNotations.states(states),
        block -> {
          int[] listed = (block & LifeRule.CENTRE) == 0 ? birth : survival;
          return (listed[neighbourhood.count(block)] >> neighbourhood.letterOf(block) & 1) != 0;
        });
  }

  /** Tagged parts claim their places first; the others take what is left. */
  private void fillParts(boolean tagged) {
    for (int start = 0, end; start <= text.length(); start = end) {
      char first = start < text.length() ? text.charAt(start) : '/';
      int place = TAGS.indexOf(first == 'g' ? 'c' : first);
      start += place < 0 ? 0 : 1;
      end = start;
      while (end < text.length() && "/_bsg".indexOf(text.charAt(end)) < 0) {
        end++;
      }
      if (tagged == (place >= 0)) {
        fill(place, text.substring(start, end));
      }
      if (end == text.length() || "/_".indexOf(text.charAt(end)) >= 0) {
        end++;
      }
    }
  }

  private void fill(int taggedPlace, String part) {
    int place = Math.max(0, taggedPlace);
    while (taggedPlace < 0 && place < 2 && parts[place] != null) {
      place++;
    }
    boolean suffixed = part.endsWith("h") || part.endsWith("v");
    if (parts[place] != null || (suffixed && neighbourhood != Neighbourhood.MOORE)) {
      throw new InputException("rule.syntax", Excerpt.of(text));
    }
    if (suffixed) {
      neighbourhood = part.endsWith("h") ? Neighbourhood.HEXAGONAL : Neighbourhood.VON_NEUMANN;
    }
    parts[place] = part.substring(0, part.length() - (suffixed ? 1 : 0));
  }

  /** For each count of neighbours, a bit for each letter that the part includes. */
  private int[] arrangements(@Nullable String part) {
    int[] included = new int[9];
    for (int at = 0; part != null && at < part.length(); ) {
      int count = count(part.charAt(at++));
      boolean except = part.startsWith("-", at);
      int letters = 0;
      for (at += except ? 1 : 0; at < part.length() && part.charAt(at) >= 'a'; at++) {
        letters |= 1 << letter(count, part.charAt(at));
      }
      int these = except || letters == 0 ? ~letters : letters;
      // Programs disagree on what a count means when it is listed both with and without a minus.
      boolean clash = included[count] != 0 && included[count] != these;
      if ((except && letters == 0) || (clash && (except || included[count] < -1))) {
        throw new InputException("rule.minus", count);
      }
      included[count] |= these;
    }
    return included;
  }

  private int count(char digit) {
    if (!Ascii.isDigit(digit)) {
      throw new InputException("rule.character", Excerpt.of(String.valueOf(digit)));
    }
    if (digit - '0' > neighbourhood.size()) {
      throw new InputException("rule.count", digit - '0', neighbourhood.size());
    }
    return digit - '0';
  }

  private int letter(int count, char letter) {
    String allowed = neighbourhood.letters(count);
    if (allowed.indexOf(letter) < 0) {
      throw new InputException(
          allowed.isEmpty() ? "rule.noLetters" : "rule.letter",
          Excerpt.of(String.valueOf(letter)),
          count,
          allowed);
    }
    return allowed.indexOf(letter);
  }
}
