package dev.lifeboard.engine.experiment;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.text.Ascii;
import dev.lifeboard.engine.text.NumberParser;
import dev.lifeboard.engine.text.Sides;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The plan of an experiment: the conditions for each value of one factor, and the seeded trials to
 * run under each. Every value gets the same seeds. Trials are numbered across the values first, so
 * that an experiment that is under way has results for all of them.
 *
 * @param trials how many there are for each value
 * @param firstSeed that of each value's first trial; the others count up from it
 * @param generations the length of every run
 */
public record Experiment(
    Factor factor, List<Conditions> values, int trials, long firstSeed, int generations) {
  /** The names under which settings are typed and stored. */
  public static final List<String> SETTINGS =
      List.of(
          "vary", "values", "trials", "density", "size", "rule", "edges", "generations", "seed");

  static final int MAX_VALUES = 200;
  private static final int MAX_RUNS = 100_000;
  private static final int MAX_GENERATIONS = 1_000_000;
  private static final int MAX_SIDE = 2048;

  /** A spreadsheet rounds a number of more than 15 digits, and seeds count up. */
  private static final int MAX_SEED_DIGITS = 14;

  /** What a setting is unless told otherwise. The usual values are {@link Factor#usualValues}. */
  public static String usual(String setting) {
    return switch (setting) {
      case "vary" -> Factor.DENSITY.id();
      case "trials" -> "20";
      case "density" -> "30";
      case "size" -> "64x64";
      case "rule" -> "B3/S23";
      case "edges" -> "torus";
      case "generations" -> "5000";
      case "seed" -> "1";
      default -> "";
    };
  }

  /**
   * Reads the settings as typed. Whether a rule is one is for {@link TrialRunner} to say.
   *
   * @throws InputException naming the first that is wrong
   */
  public static Experiment parse(UnaryOperator<String> typed) {
    Factor factor = Factor.withId(typed.apply("vary"));
    List<String> texts =
        factor == Factor.RULE
            ? ValueList.ofRules(typed.apply("values"))
            : ValueList.ofNumbers(typed.apply("values"));
    if (texts.isEmpty() || texts.size() > MAX_VALUES) {
      throw new InputException("experiment.bad.values", MAX_VALUES);
    }
    List<Conditions> values = new ArrayList<>();
    for (String text : texts) {
      Conditions next = conditions(name -> name.equals(factor.id()) ? text : typed.apply(name));
      if (values.contains(next)) {
        throw new InputException("experiment.bad.twice", Excerpt.of(text));
      }
      values.add(next);
    }
    return new Experiment(
        factor,
        values,
        count("trials", typed.apply("trials"), MAX_RUNS / values.size()),
        seed(typed.apply("seed")),
        count("generations", typed.apply("generations"), MAX_GENERATIONS));
  }

  private static Conditions conditions(UnaryOperator<String> typed) {
    String rule = typed.apply("rule").trim();
    if (rule.contains(":") || rule.contains("\n")) {
      throw new InputException("experiment.bad.grid", Excerpt.of(rule));
    }
    int density = ValueList.thousandths(typed.apply("density").replace('%', ' '));
    if (density < 0 || density > 100_000) {
      throw new InputException("experiment.bad.density", Excerpt.of(typed.apply("density")));
    }
    return new Conditions(
        rule, field(typed.apply("size"), typed.apply("edges")), new Decimal(density));
  }

  private static Topology field(String size, String edges) {
    Sides sides = Sides.parse(size);
    if (!sides.areWithin(1, MAX_SIDE)) {
      throw new InputException(
          "experiment.bad.size", Excerpt.of(size), BigInteger.valueOf(MAX_SIDE));
    }
    return switch (Ascii.lowerCase(edges)) {
      case "torus" -> Topology.torus(sides.width(), sides.height());
      case "wall" -> Topology.wall(sides.width(), sides.height());
      default -> throw new InputException("experiment.bad.edges", Excerpt.of(edges));
    };
  }

  private static int count(String setting, String text, int most) {
    int count = NumberParser.smallCount(text);
    if (count < 1 || count > most) {
      throw new InputException("experiment.bad." + setting, BigInteger.valueOf(most));
    }
    return count;
  }

  private static long seed(String text) {
    BigInteger seed = NumberParser.integer(text);
    if (seed == null || seed.abs().toString().length() > MAX_SEED_DIGITS) {
      throw new InputException("experiment.bad.seed", MAX_SEED_DIGITS);
    }
    return seed.longValue();
  }

  /** How many trials there are in all. */
  public int runs() {
    return values.size() * trials;
  }

  /** The number of a value's trial; all three count from 0. */
  public int run(int value, int trial) {
    return trial * values.size() + value;
  }

  public int valueOf(int run) {
    return run % values.size();
  }

  public int trialOf(int run) {
    return run / values.size();
  }

  public Conditions conditionsOf(int run) {
    return values.get(valueOf(run));
  }

  public long seedOf(int run) {
    return firstSeed + trialOf(run);
  }
}
