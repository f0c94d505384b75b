package dev.lifeboard.engine.rule;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.text.Ascii;
import java.util.function.IntPredicate;

/** Reads a rule however it is spelt, by telling which notation or name the text is. */
public final class RuleParser {
  private static final int MAX_STATES = 256;

  /** Several times the longest spelling of any rule. */
  private static final int LONGEST = 1000;

  private RuleParser() {}

  /**
   * Reads B/S or S/B with or without Hensel letters, Generations, MAP, Wolfram's numbers and common
   * names. Blanks do not matter, nor does letter case outside a MAP table.
   *
   * @throws InputException if it is none of those; a family that does not run here is named
   */
  public static Rule parse(String text) {
    String tight = withoutBlanks(text);
    String lower = Ascii.lowerCase(tight);
    String quoted = Excerpt.of(text.trim());
    if (lower.isEmpty() || lower.length() > LONGEST) {
      throw new InputException(lower.isEmpty() ? "rule.empty" : "rule.syntax", quoted);
    }
    String named = NamedRule.spellingOf(lower);
    if (named != null) {
      return CountNotation.parse(Ascii.lowerCase(named));
    }
    if (lower.startsWith("map")) {
      return MapNotation.parse(tight);
    }
    char first = lower.charAt(0);
    char second = lower.length() > 1 ? lower.charAt(1) : '/';
    if (first == 'r' && Ascii.isDigit(second)) {
      throw new InputException("rule.largerThanLife", quoted);
    }
    if (first == 'w' && Ascii.isDigit(second)) {
      int number = Ascii.number(lower.substring(1));
      if (number < 0 || number > 254 || number % 2 != 0) {
        throw new InputException("rule.wolfram", quoted);
      }
      return of(2, wolfram(number));
    }
    boolean counts =
        Ascii.isDigit(first)
            || first == '/'
            || ("bsgc".indexOf(first) >= 0
                && (Ascii.isDigit(second) || "/_bs".indexOf(second) >= 0));
    if (!counts || lower.startsWith("bb") || lower.endsWith("investigator")) {
      throw new InputException("rule.unknown", quoted);
    }
    return CountNotation.parse(lower);
  }

  /** The rule with this table, under its one canonical spelling. */
  static Rule of(int states, IntPredicate aliveNext) {
    if (states > 2 && aliveNext.test(0)) {
      throw new InputException("rule.generationsB0");
    }
    return new Rule(RuleSpelling.of(states, aliveNext), states, aliveNext);
  }

  /** A one-dimensional rule: cells stay, and each row is born from the three cells above it. */
  static IntPredicate wolfram(int number) {
    return block -> (block & Rule.CENTRE) != 0 || (number >> (block >> 6) & 1) != 0;
  }

  static int states(String digits) {
    int states = Ascii.number(digits);
    if (states < 2 || states > MAX_STATES) {
      throw new InputException("rule.states", Excerpt.of(digits), MAX_STATES);
    }
    return states;
  }

  static String withoutBlanks(String text) {
    StringBuilder tight = new StringBuilder();
    for (int at = 0; at < text.length() && tight.length() <= LONGEST; at++) {
      char c = text.charAt(at);
      if (c > ' ' && c != '\u00A0') {
        tight.append(c);
      }
    }
    return tight.toString();
  }
}
