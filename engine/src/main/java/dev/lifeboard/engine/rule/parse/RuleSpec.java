package dev.lifeboard.engine.rule.parse;

import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;

/** A rule with the field it runs on, spelt as Golly does: {@code B3/S23:T160,110}. */
public record RuleSpec(Rule rule, Topology topology) {
  /** Reads a rule and its grid suffix; with no suffix the field is the infinite plane. */
  public static RuleSpec parse(String text) {
    int colon = text.indexOf(':');
    if (colon < 0) {
      return new RuleSpec(RuleParser.parse(text), Topology.INFINITE);
    }
    Rule rule = RuleParser.parse(text.substring(0, colon));
    return new RuleSpec(rule, GridSuffix.parse(text.substring(colon + 1)).widenedFor(rule));
  }

  /** All the text that {@link #parse} needs to make it again. */
  public String source() {
    return rule.definition().isEmpty() ? toString() : this + "\n" + rule.definition();
  }

  @Override
  public String toString() {
    return rule + suffix();
  }

  /** As {@link Rule#spellingInFiles}, with the grid. */
  public String spellingInFiles() {
    return rule.spellingInFiles() + suffix();
  }

  private String suffix() {
    return topology.hasEdges() ? ":" + GridSuffix.spell(topology) : "";
  }
}
