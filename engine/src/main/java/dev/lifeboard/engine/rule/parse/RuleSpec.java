package dev.lifeboard.engine.rule.parse;

import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A rule with the field it runs on, spelt as Golly does: {@code B3/S23:T160,110}. */
public record RuleSpec(Rule rule, Topology topology) {
  /** Reads a rule and its grid suffix; with no suffix the field is the infinite plane. */
  public static RuleSpec parse(String text) {
    return parse(text, name -> null);
  }

  /** Likewise, with rule files as {@link RuleParser#parse(String, Function)} takes them. */
  public static RuleSpec parse(String text, Function<String, @Nullable String> files) {
    int end = RuleParser.endOfName(text);
    int colon = text.indexOf(':');
    if (colon < 0 || colon > end) {
      return new RuleSpec(RuleParser.parse(text, files), Topology.INFINITE);
    }
    Rule rule = RuleParser.parse(text.substring(0, colon) + text.substring(end), files);
    return new RuleSpec(rule, GridSuffix.parse(text.substring(colon + 1, end)).widenedFor(rule));
  }

  /** All the text that {@link #parse} needs to make it again. */
  public String source() {
    return rule.definition().isEmpty() ? toString() : this + "\n" + rule.definition();
  }

  @Override
  public String toString() {
    return rule + suffix(topology);
  }

  /**
   * With a grid even for the infinite plane, for a table that would otherwise open between walls.
   */
  public String spellingWithGrid() {
    return rule + ":" + GridSuffix.spell(topology);
  }

  /** As {@link Rule#spellingInFiles}, with the grid. */
  public String spellingInFiles() {
    return rule.spellingInFiles() + suffix(topology);
  }

  /** What follows any rule that runs on this field. */
  public static String suffix(Topology topology) {
    return topology.hasEdges() ? ":" + GridSuffix.spell(topology) : "";
  }
}
