package dev.lifeboard.engine.rule.parse;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.marks.MarkNotation;
import dev.lifeboard.engine.rule.range.RangeNotation;
import dev.lifeboard.engine.rule.table.BuiltInTables;
import dev.lifeboard.engine.rule.table.TableRule;
import dev.lifeboard.engine.split.SplitPoint;
import dev.lifeboard.engine.text.Ascii;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Offers a rule that {@link RuleParser#parseBasic} has refused to each of the other families. */
final class RuleFamilies {
  private RuleFamilies() {}

  /** Throws the basic parser's refusal if no family knows better. */
  @SplitPoint(SplitPoint.FAMILIES)
  static Rule parse(String text, InputException refusal) {
    String lower = Ascii.lowerCase(RuleParser.withoutBlanks(text));
    Rule marked = MarkNotation.parse(RuleParser.withoutBlanks(text), RuleFamilies::known);
    if (marked != null) {
      return marked;
    }
    Rule range = RangeNotation.parse(lower);
    if (range != null) {
      return range;
    }
    String spelling = RuleAliases.spellingOf(text);
    if (spelling != null) {
      return RuleParser.parse(spelling);
    }
    Rule table = BuiltInTables.named(text);
    if (table != null) {
      return table;
    }
    throw UnknownRule.refusal(text, refusal);
  }

  /** Null if the text is a name that is unknown without a file. */
  private static @Nullable Rule known(String text) {
    try {
      return RuleParser.parse(text);
    } catch (InputException refusal) {
      if (UnknownRule.nameIn(refusal.problem()) == null) {
        throw refusal;
      }
      return null;
    }
  }

  /**
   * The rule that a file defines, or null if it only has colours or icons. As in Golly,
   * "Worm-shared" gives names and colours to every "Worm-" that has none.
   */
  @SplitPoint(SplitPoint.FAMILIES)
  static @Nullable Rule defined(
      String name, String file, Function<String, @Nullable String> files) {
    Rule builtIn = BuiltInTables.named(name);
    if (builtIn != null && builtIn.definition().equals(file)) {
      return builtIn;
    }
    int hyphen = name.lastIndexOf('-');
    Rule table =
        TableRule.read(
            name, file, hyphen < 0 ? null : files.apply(name.substring(0, hyphen) + "-shared"));
    if (table == null && known(name) == null) {
      throw new InputException("table.none", Excerpt.of(name));
    }
    return table;
  }
}
