package dev.lifeboard.engine.rule.parse;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.range.RangeNotation;
import dev.lifeboard.engine.split.SplitPoint;
import dev.lifeboard.engine.text.Ascii;

/** Offers a rule that {@link RuleParser#parseBasic} has refused to each of the other families. */
final class RuleFamilies {
  private RuleFamilies() {}

  /** Throws the basic parser's refusal if no family knows better. */
  @SplitPoint(SplitPoint.FAMILIES)
  static Rule parse(String text, InputException refusal) {
    String lower = Ascii.lowerCase(RuleParser.withoutBlanks(text));
    Rule range = RangeNotation.parse(lower);
    if (range != null) {
      return range;
    }
    String spelling = RuleAliases.spellingOf(text);
    if (spelling != null) {
      return RuleParser.parse(spelling);
    }
    throw UnknownRule.refusal(text, refusal);
  }
}
