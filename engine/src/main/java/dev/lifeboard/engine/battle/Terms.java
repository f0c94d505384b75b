package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.LifeLike;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;

/**
 * All that decides a battle besides its armies. It refuses terms that cannot be fought under, so it
 * is the one to read them from what people type.
 *
 * @param torus whether opposite edges join; otherwise everything outside is empty
 * @param seed settles which parent a newborn takes after when its neighbours are evenly split
 * @param limit the generation at which cells are counted, if nothing has ended the battle before
 */
public record Terms(LifeLike rule, boolean torus, long seed, int limit) {
  static final int MAX_LIMIT = 1_000_000_000;

  public static final Terms DEFAULT = new Terms(lifeLike(LifeRule.LIFE), true, 0, 1000);

  public Terms {
    if ((rule.birth() & 1) != 0) {
      throw new InputException("battle.bad.b0");
    }
    if (limit < 1 || limit > MAX_LIMIT) {
      throw new InputException("battle.bad.limit", BigInteger.valueOf(MAX_LIMIT));
    }
  }

  /**
   * Reads terms as typed.
   *
   * @throws InputException naming the first that is wrong
   */
  public static Terms parse(String rule, String edges, String seed, String limit) {
    if (!edges.equals("torus") && !edges.equals("wall")) {
      throw new InputException("battle.bad.edges", Excerpt.of(edges));
    }
    BigInteger seedValue = NumberParser.integer(seed);
    if (seedValue == null || seedValue.bitLength() >= Long.SIZE) {
      throw new InputException("battle.bad.seed", Excerpt.of(seed.trim()));
    }
    return new Terms(
        lifeLike(RuleParser.parseBasic(rule)),
        edges.equals("torus"),
        seedValue.longValue(),
        NumberParser.smallCount(limit));
  }

  private static LifeLike lifeLike(Rule rule) {
    LifeLike counts = LifeLike.of(rule);
    if (counts == null) {
      throw new InputException("battle.bad.rule", Excerpt.of(rule.toString()));
    }
    return counts;
  }

  /** "torus" or "wall". */
  public String edges() {
    return torus ? "torus" : "wall";
  }

  public Terms withSeed(long newSeed) {
    return new Terms(rule, torus, newSeed, limit);
  }

  public Terms withLimit(int newLimit) {
    return new Terms(rule, torus, seed, newLimit);
  }
}
