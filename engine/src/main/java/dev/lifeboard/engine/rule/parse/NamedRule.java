package dev.lifeboard.engine.rule.parse;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rule that people know by name; its name and description are in the message files. */
public record NamedRule(String id, String spelling) {
  /** The rules to offer, in the order of the slider. */
  public static final List<NamedRule> ALL =
      List.of(
          new NamedRule("life", "B3/S23"),
          new NamedRule("highlife", "B36/S23"),
          new NamedRule("daynight", "B3678/S34678"),
          new NamedRule("seeds", "B2/S"),
          new NamedRule("coral", "B3/S45678"),
          new NamedRule("maze", "B3/S12345"),
          new NamedRule("lifewithoutdeath", "B3/S012345678"),
          new NamedRule("2x2", "B36/S125"),
          new NamedRule("morley", "B368/S245"),
          new NamedRule("34life", "B34/S34"),
          new NamedRule("amoeba", "B357/S1358"),
          new NamedRule("diamoeba", "B35678/S5678"),
          new NamedRule("anneal", "B4678/S35678"),
          new NamedRule("walledcities", "B45678/S2345"),
          new NamedRule("replicator", "B1357/S1357"),
          new NamedRule("briansbrain", "/2/3"),
          new NamedRule("starwars", "345/2/4"));

  /** Looks up a lower-case name, whatever its punctuation. */
  static @Nullable String spellingOf(String name) {
    String plain = withoutPunctuation(name);
    for (NamedRule named : ALL) {
      if (named.id.equals(plain)) {
        return named.spelling;
      }
    }
    return null;
  }

  /** Signs at the end of a name stay, since they make another name. */
  static String withoutPunctuation(String name) {
    StringBuilder plain = new StringBuilder();
    for (int at = 0; at < name.length(); at++) {
      boolean sign = name.charAt(at) == '-' && (name.endsWith("-") || name.contains("--"));
      if (sign || "&'’-_".indexOf(name.charAt(at)) < 0) {
        plain.append(name.charAt(at));
      }
    }
    return plain.toString();
  }

  public Rule rule() {
    return RuleParser.parseBasic(spelling);
  }

  public Message name() {
    return Message.of("rule." + id + ".name");
  }

  /** One line on what to expect. */
  public Message description() {
    return Message.of("rule." + id + ".about");
  }
}
