package dev.lifeboard.engine.rule.life;

import dev.lifeboard.engine.rule.Rule;
import org.jspecify.annotations.Nullable;

/** A two-state B/S rule as its toggles: bit n of each mask stands for n live neighbours. */
public record LifeLike(int birth, int survival) {
  /** The toggles of a rule, or null if it is not a two-state B/S rule over eight neighbours. */
  public static @Nullable LifeLike of(Rule rule) {
    if (!(rule instanceof LifeRule table)) {
      return null;
    }
    int[] masks = new int[2];
    for (int block = 0; block < LifeRule.BLOCKS; block++) {
      if (table.aliveNext(block)) {
        masks[(block & LifeRule.CENTRE) == 0 ? 0 : 1] |= 1 << Neighbourhood.MOORE.count(block);
      }
    }
    LifeLike toggles = new LifeLike(masks[0], masks[1]);
    return toggles.rule().equals(rule) ? toggles : null;
  }

  public LifeRule rule() {
    return new LifeRule(
        "B" + digits(birth) + "/S" + digits(survival),
        2,
        block -> {
          int counts = (block & LifeRule.CENTRE) == 0 ? birth : survival;
          return (counts >> Neighbourhood.MOORE.count(block) & 1) != 0;
        });
  }

  private static String digits(int mask) {
    StringBuilder digits = new StringBuilder();
    for (int count = 0; count <= 8; count++) {
      if ((mask >> count & 1) != 0) {
        digits.append(count);
      }
    }
    return digits.toString();
  }
}
