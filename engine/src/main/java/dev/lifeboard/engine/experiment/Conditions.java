package dev.lifeboard.engine.experiment;

import dev.lifeboard.engine.rule.Topology;

/**
 * All that makes a trial's board besides its seed.
 *
 * @param rule as typed, since a page leaves the reading of rules to its workers
 * @param density in percent
 */
public record Conditions(String rule, Topology field, Decimal density) {
  /** The value that a factor has here, as it would be typed. */
  public String valueOf(Factor factor) {
    return switch (factor) {
      case DENSITY -> density.toString();
      case SIZE -> field.width() + "x" + field.height();
      case RULE -> rule;
    };
  }

  /** "torus" or "wall". */
  public String edges() {
    return field.kind() == Topology.Kind.TORUS ? "torus" : "wall";
  }
}
