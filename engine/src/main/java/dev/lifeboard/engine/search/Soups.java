package dev.lifeboard.engine.search;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.pattern.Symmetry;

/**
 * An endless series of soups, numbered from 0. The same values give the same soups, for ever.
 *
 * @param rule as {@code Rule.source} spells it, so that a result needs no rule file
 */
public record Soups(String rule, Symmetry symmetry, long seed) {
  /** The most that a search takes on. */
  public static final long MAX = 1_000_000_000_000L;

  private static final int DENSITY = 50;

  /** Neighbouring seeds are spread far apart, so that they share no soups. */
  public Pattern cells(long number) {
    int side = Symmetry.SIDE;
    Pattern square = Soup.of(side, side, seed * 0x9E3779B97F4A7C15L + number, DENSITY);
    return symmetry == Symmetry.C1
        ? square
        : symmetry.expand(square.translated(side / 2, side / 2));
  }

  /** The rule without a table's definition. */
  public String ruleName() {
    return rule.indexOf('\n') < 0 ? rule : rule.substring(0, rule.indexOf('\n'));
  }

  /** Refuses the file {@code name}, whose soups these are, unless they are the expected ones. */
  void require(Soups expected, String name) {
    if (!rule.equals(expected.rule)) {
      boolean alike = ruleName().equals(expected.ruleName());
      throw new InputException(
          alike ? "search.other.table" : "search.other.rule",
          name,
          ruleName(),
          expected.ruleName());
    }
    if (symmetry != expected.symmetry) {
      throw new InputException(
          "search.other.symmetry", name, symmetry.id(), expected.symmetry.id());
    }
    if (seed != expected.seed) {
      throw new InputException("search.other.seed", name, seed, expected.seed);
    }
  }
}
