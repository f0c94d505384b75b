package dev.lifeboard.engine.rule.parse;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.LifeNotations;
import dev.lifeboard.engine.rule.range.RangeNotation;
import dev.lifeboard.engine.text.Ascii;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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
    return parse(text, name -> null);
  }

  /**
   * Likewise, but a name is first looked up in the rule's own {@link Rule#definition}, if that
   * follows, or else among rule files.
   *
   * @param files gives the text of the file for a name, which never holds a slash
   */
  public static Rule parse(String text, Function<String, @Nullable String> files) {
    int end = endOfName(text);
    String name = text.substring(0, end).trim();
    String file =
        end < text.length() ? text.substring(end + 1) : mayBeFile(name) ? files.apply(name) : null;
    Rule defined = file == null ? null : RuleFamilies.defined(name, file, files);
    return defined != null ? defined : parseName(name);
  }

  static int endOfName(String source) {
    int definition = source.indexOf("\n@RULE");
    return definition < 0 ? source.length() : definition;
  }

  /** Golly's folders hold tables for Life and its marks too, which say the same more slowly. */
  private static boolean mayBeFile(String name) {
    boolean plain = !name.isEmpty() && name.length() <= LONGEST;
    for (int at = 0; plain && at < name.length(); at++) {
      plain = name.charAt(at) > ' ' && name.charAt(at) != '/' && name.charAt(at) != '\\';
    }
    return plain && !List.of("Life", "LifeHistory", "LifeSuper", "LifeInvestigator").contains(name);
  }

  private static Rule parseName(String text) {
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
