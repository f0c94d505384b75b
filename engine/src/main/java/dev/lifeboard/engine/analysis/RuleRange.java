package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.LifeRule;
import org.jspecify.annotations.Nullable;

/**
 * The isotropic rules in which an object goes through the very same phases: those that have every
 * birth and survival of the minimum, and none that the maximum lacks.
 */
public record RuleRange(Rule minimum, Rule maximum) {
  static boolean isIsotropic(Rule rule) {
    return rule.isSymmetric(true, false, false) && rule.isSymmetric(false, false, true);
  }

  /** Null unless the rule is an isotropic one on the 3x3 block. It must not have B0. */
  static @Nullable RuleRange of(Rule rule, Orbit orbit) {
    if (!(rule instanceof LifeRule table)
        || rule.geometry() != Geometry.SQUARE
        || !isIsotropic(rule)) {
      return null;
    }
    boolean[] met = new boolean[LifeRule.BLOCKS];
    met[0] = true;
    for (CellList phase : orbit.phases()) {
      markBlocks(phase, met);
    }
    return new RuleRange(table.keeping(met, false), table.keeping(met, true));
  }

  /** Marks each block that decides a cell's fate. An ageing cell's is decided already. */
  private static void markBlocks(CellList phase, boolean[] met) {
    PositionIndex reached = PositionIndex.of(phase);
    int[] blocks = new int[9 * phase.count()];
    for (int index = 0; index < phase.count(); index++) {
      for (int bit = 0; phase.state(index) == 1 && bit < 9; bit++) {
        int x = phase.x(index) + bit % 3 - 1;
        int y = phase.y(index) + bit / 3 - 1;
        reached.add(x, y);
        blocks[reached.find(x, y)] |= 1 << bit;
      }
    }
    for (int place = 0; place < reached.count(); place++) {
      met[blocks[place]] |= place >= phase.count() || phase.state(place) == 1;
    }
  }
}
