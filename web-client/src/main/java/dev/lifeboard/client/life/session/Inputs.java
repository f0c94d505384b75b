package dev.lifeboard.client.life.session;

import dev.lifeboard.client.timing.Speed;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps what has been typed, as typed, and reads each value or refuses it with a message. */
public final class Inputs {
  private static final int MAX_SEED_DIGITS = 18;
  private static final int MAX_PLACES = 14;

  private final Map<Input, String> texts = new HashMap<>();

  private final Supplier<Rule> ruleInForce;

  /** Every frame asks what is wrong with the typed rule, which may be costly to read. */
  private @Nullable Checked checked;

  private record Checked(String text, Rule inForce, @Nullable Message problem) {}

  Inputs(Supplier<Rule> ruleInForce) {
    this.ruleInForce = ruleInForce;
  }

  public String text(Input input) {
    return texts.getOrDefault(input, input.initial());
  }

  /** Why the value cannot be used, or null if it can. */
  public @Nullable Message problem(Input input) {
    if (input != Input.RULE) {
      return findProblem(input);
    }
    Rule inForce = ruleInForce.get();
    if (checked == null || !checked.text.equals(text(input)) || !checked.inForce.equals(inForce)) {
      checked = new Checked(text(input), inForce, findProblem(input));
    }
    return checked.problem;
  }

  private @Nullable Message findProblem(Input input) {
    try {
      check(input);
      return null;
    } catch (InputException refusal) {
      return refusal.problem();
    }
  }

  void set(Input input, String text) {
    texts.put(input, text);
  }

  /** Spells out a soup's values. Printing a double would add much to the page's weight. */
  void show(Start.Seeded soup) {
    int places = 0;
    double scale = 1;
    while (places < MAX_PLACES && Math.rint(soup.percent() * scale) / scale != soup.percent()) {
      places++;
      scale *= 10;
    }
    StringBuilder digits = new StringBuilder().append((long) Math.rint(soup.percent() * scale));
    while (digits.length() <= places) {
      digits.insert(0, '0');
    }
    if (places > 0) {
      digits.insert(digits.length() - places, '.');
    }
    set(Input.DENSITY, digits.toString());
    set(Input.SEED, Long.toString(soup.seed()));
    set(Input.SYMMETRY, soup.symmetry());
  }

  void check(Input... inputs) {
    for (Input input : inputs) {
      switch (input) {
        case RULE -> rule();
        case WIDTH, HEIGHT -> side(input);
        case SEED -> seed();
        case DENSITY -> density();
        case SPEED -> speed();
        case SYMMETRY -> {}
      }
    }
  }

  /** The name of the rule in force means that rule, whose definition the text does not hold. */
  RuleSpec rule() {
    checked = null;
    String text = text(Input.RULE);
    int colon = text.indexOf(':');
    String name = colon < 0 ? text : text.substring(0, colon);
    Rule inForce = ruleInForce.get();
    return name.trim().equals(inForce.toString())
        ? new RuleSpec(
            inForce,
            RuleSpec.parse("Life" + text.substring(name.length())).topology().widenedFor(inForce))
        : RuleSpec.parse(text);
  }

  Size size() {
    return new Size(side(Input.WIDTH), side(Input.HEIGHT));
  }

  Start.Seeded soup() {
    return new Start.Seeded(seed(), density(), text(Input.SYMMETRY));
  }

  double speed() {
    double perSecond = Speed.parse(text(Input.SPEED));
    if (Double.isNaN(perSecond)) {
      throw new InputException("life.bad.speed", Speed.MAX_EXPONENT);
    }
    return perSecond;
  }

  private int side(Input input) {
    BigInteger side = NumberParser.count(text(input));
    BigInteger most = BigInteger.valueOf(Topology.MAX_SIDE);
    if (side == null || side.signum() == 0 || side.compareTo(most) > 0) {
      throw new InputException("life.bad." + input.key(), most);
    }
    return side.intValue();
  }

  private long seed() {
    BigInteger seed = NumberParser.integer(text(Input.SEED));
    if (seed == null || seed.abs().toString().length() > MAX_SEED_DIGITS) {
      throw new InputException("life.bad.seed", MAX_SEED_DIGITS);
    }
    return seed.longValue();
  }

  /** A typed density, with or without its sign, or NaN. */
  public static double percentIn(String text) {
    return NumberParser.decimal(text.replace('%', ' '));
  }

  double density() {
    double percent = percentIn(text(Input.DENSITY));
    if (Double.isNaN(percent) || percent > 100) {
      throw new InputException("life.bad.density");
    }
    return percent;
  }
}
