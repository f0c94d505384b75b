package dev.lifeboard.engine.rule.marks;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.text.Ascii;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a two-state rule followed by History, Super or Investigator. */
public final class MarkNotation {
  private static final List<String> SUFFIXES = List.of("history", "super", "investigator");

  private MarkNotation() {}

  /**
   * Null if the text is not a rule with such a suffix.
   *
   * @param tight the text without its blanks
   * @param parser reads what comes before the suffix, and gives null for a name that it does not
   *     know
   */
  public static @Nullable Rule parse(String tight, Function<String, @Nullable Rule> parser) {
    for (String suffix : SUFFIXES) {
      if (Ascii.lowerCase(tight).endsWith(suffix) && tight.length() > suffix.length()) {
        String given = tight.substring(0, tight.length() - suffix.length());
        Rule under = parser.apply(given);
        if (under == null) {
          return null;
        }
        if (!(under instanceof LifeRule rule) || rule.states() > 2) {
          throw new InputException("marks.notPlain", Excerpt.of(given));
        }
        MarkRule.Plain plain = MarkRule.Plain.of(rule, given);
        return suffix.equals("investigator")
            ? new InvestigatorRule(plain)
            : new TrailRule(plain, suffix.equals("super"));
      }
    }
    return null;
  }
}
