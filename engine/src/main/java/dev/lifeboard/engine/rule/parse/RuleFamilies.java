package dev.lifeboard.engine.rule.parse;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.split.SplitPoint;
import dev.lifeboard.engine.text.Ascii;

/** Offers a rule that {@link RuleParser#parseBasic} has refused to each of the other families. */
final class RuleFamilies {
  private RuleFamilies() {}

  /** Throws the basic parser's refusal if no family knows better. */
  @SplitPoint(SplitPoint.FAMILIES)
  static Rule parse(String text, InputException refusal) {
    String lower = Ascii.lowerCase(RuleParser.withoutBlanks(text));
    if (lower.length() > 1 && lower.charAt(0) == 'r' && Ascii.isDigit(lower.charAt(1))) {
      throw new InputException("rule.largerThanLife", Excerpt.of(text.trim()));
    }
    String spelling = RuleAliases.spellingOf(text);
    if (spelling != null) {
      return RuleParser.parse(spelling);
    }
    throw UnknownRule.refusal(text, refusal);
  }
}
