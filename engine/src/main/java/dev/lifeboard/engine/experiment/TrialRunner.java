package dev.lifeboard.engine.experiment;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.kernel.KernelPool;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * Runs an experiment's trials. A reading depends on the plan and the trial's number alone, so any
 * number of runners, a thread each, can share the numbers out.
 */
public final class TrialRunner {
  private final Experiment experiment;
  private final KernelPool kernels = new KernelPool();
  private final Map<String, Rule> rules = new HashMap<>();

  /** Trials take the rules in turn, and one factory would not remember them all. */
  private final Map<Rule, UniverseFactory> factories = new HashMap<>();

  private final UniverseFactory universes;

  /**
   * Reads the experiment's rules with this parser.
   *
   * @throws InputException if one is no rule, or is too wide for its field
   */
  public TrialRunner(
      Experiment experiment, UniverseFactory universes, Function<String, Rule> parser) {
    this.experiment = experiment;
    this.universes = universes;
    for (Conditions value : experiment.values()) {
      Rule rule = rules.computeIfAbsent(value.rule(), typed -> ruleOf(typed, parser));
      if (!value.field().widenedFor(rule).equals(value.field())) {
        throw new InputException(
            "experiment.bad.narrow", Excerpt.of(value.rule()), 2 * rule.range());
      }
    }
  }

  private static Rule ruleOf(String typed, Function<String, Rule> parser) {
    try {
      return parser.apply(typed).withoutMarks();
    } catch (InputException refusal) {
      throw new InputException("experiment.bad.rule", Excerpt.of(typed), refusal.problem());
    }
  }

  public Experiment experiment() {
    return experiment;
  }

  /** A trial's first board: the soup that the page's Randomise makes from its seed. */
  public Board start(int run) {
    Conditions conditions = experiment.conditionsOf(run);
    Topology field = conditions.field();
    Pattern soup =
        Soup.of(
            field.width(), field.height(), experiment.seedOf(run), conditions.density().value());
    return Board.of(Objects.requireNonNull(rules.get(conditions.rule())), field, soup);
  }

  public Reading run(int run) {
    Board start = start(run);
    kernels.reclaim();
    UniverseFactory pooled =
        factories.computeIfAbsent(start.rule(), rule -> universes.drawingOn(kernels));
    return RunMeter.read(pooled, start, experiment.generations());
  }
}
