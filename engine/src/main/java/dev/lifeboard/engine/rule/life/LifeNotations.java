package dev.lifeboard.engine.rule.life;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.text.Ascii;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Tells which of this family's notations a text is in, and reads it. */
public final class LifeNotations {
  private LifeNotations() {}

  /**
   * Reads B/S or S/B with or without Hensel letters, Generations, MAP and Wolfram's numbers.
   *
   * @param tight the text without its blanks, and not empty
   * @param quoted how a message should quote it
   * @return null if it is in none of them
   * @throws InputException if it is in one of them, but faulty
   */
  public static @Nullable Rule parse(String tight, String quoted) {
    String lower = Ascii.lowerCase(tight);
    if (lower.startsWith("map")) {
      return MapNotation.parse(tight);
    }
    char first = lower.charAt(0);
    char second = lower.length() > 1 ? lower.charAt(1) : '/';
    if (first == 'w' && Ascii.isDigit(second)) {
      int number = Ascii.number(lower.substring(1));
      if (number < 0 || number > 254 || number % 2 != 0) {
        throw new InputException("rule.wolfram", quoted);
      }
      return LifeRule.of(2, wolfram(number));
    }
    boolean counts =
        Ascii.isDigit(first)
            || first == '/'
            || ("bsgc".indexOf(first) >= 0
                && (Ascii.isDigit(second) || "/_bs".indexOf(second) >= 0));
    return counts && !lower.startsWith("bb") && !lower.endsWith("investigator")
        ? CountNotation.parse(lower)
        : null;
  }

  /** A one-dimensional rule: cells stay, and each row is born from the three cells above it. */
  static IntPredicate wolfram(int number) {
    return block -> (block & LifeRule.CENTRE) != 0 || (number >> (block >> 6) & 1) != 0;
  }

  static int states(String digits) {
    int states = Ascii.number(digits);
    if (states < 2 || states > Rule.MAX_STATES) {
      throw new InputException("rule.states", Excerpt.of(digits), Rule.MAX_STATES);
    }
    return states;
  }
}
