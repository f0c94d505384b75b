package dev.lifeboard.engine.rule.parse;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.LifeNotations;
import dev.lifeboard.engine.rule.range.RangeNotation;
import dev.lifeboard.engine.text.Ascii;

/** Reads a rule however it is spelt, by looking up its name or offering it to each family. */
public final class RuleParser {

  /** Only a range rule that lists its weights comes near it. */
  private static final int LONGEST = RangeNotation.LONGEST;

  private RuleParser() {}

  /**
   * Reads a rule of any family.
   *
   * @throws InputException if it is no rule; a family that does not run here is named
   */
  public static Rule parse(String text) {
    try {
      return parseBasic(text);
    } catch (InputException refusal) {
      return RuleFamilies.parse(text, refusal);
    }
  }

  /**
   * Reads B/S or S/B with or without Hensel letters, Generations, MAP, Wolfram's numbers and common
   * names. Blanks do not matter, nor does letter case outside a MAP table.
   *
   * @throws InputException if it is none of those
   */
  public static Rule parseBasic(String text) {
    String tight = withoutBlanks(text);
    String lower = Ascii.lowerCase(tight);
    String quoted = Excerpt.of(text.trim());
    if (lower.isEmpty() || lower.length() > LONGEST) {
      throw new InputException(lower.isEmpty() ? "rule.empty" : "rule.syntax", quoted);
    }

    String named = NamedRule.spellingOf(lower);
    Rule rule = LifeNotations.parse(named == null ? tight : named, quoted);
    if (rule == null) {
      throw new InputException("rule.unknown", quoted);
    }
    return rule;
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
