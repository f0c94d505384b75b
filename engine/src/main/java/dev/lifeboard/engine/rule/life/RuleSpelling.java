package dev.lifeboard.engine.rule.life;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Finds the one spelling of a transition table: the simplest notation that can express it. */
final class RuleSpelling {
  private RuleSpelling() {}

  static String of(int states, IntPredicate aliveNext) {
    String best = null;
    for (Neighbourhood neighbourhood : Neighbourhood.values()) {
      String birth = counts(neighbourhood, 0, aliveNext);
      String survival = counts(neighbourhood, LifeRule.CENTRE, aliveNext);
      if (birth != null && survival != null) {
        String text =
            (states == 2 ? "B" + birth + "/S" + survival : survival + "/" + birth + "/" + states)
                + neighbourhood.suffix();
        // Hensel letters can spell a von Neumann rule too, but at great length.
        best = best == null || hasLetters(best) ? text : best;
      }
    }
    if (best != null) {
      return best;
    }
    String map = MapNotation.spell(aliveNext);
    if (states > 2) {
      return map + "/" + states;
    }
    int number = 0;
    for (int above = 0; above < 8; above++) {
      number |= aliveNext.test(above << 6) ? 1 << above : 0;
    }
    return number % 2 == 0 && map.equals(MapNotation.spell(LifeNotations.wolfram(number)))
        ? "W" + number
        : map;
  }

  /** The counts that give life to a centre in this state, or null if counts cannot say it. */
  private static @Nullable String counts(
      Neighbourhood neighbourhood, int centre, IntPredicate aliveNext) {
    int[] alive = new int[9];
    int[] dead = new int[9];
    for (int block = 0; block < LifeRule.BLOCKS; block++) {
      if ((block & LifeRule.CENTRE) == centre) {
        int letter = neighbourhood.letterOf(block);
        (aliveNext.test(block) ? alive : dead)[neighbourhood.count(block)] |= 1 << letter;
      }
    }
    StringBuilder text = new StringBuilder();
    for (int count = 0; count <= 8; count++) {
      if ((alive[count] & dead[count]) != 0) {
        return null;
      }
      if (alive[count] != 0) {
        String listed = letters(neighbourhood.letters(count), alive[count]);
        String excepted = "-" + letters(neighbourhood.letters(count), dead[count]);
        // By custom, a tie goes to the minus in a hexagonal rule only.
        int longest = listed.length() - (neighbourhood == Neighbourhood.HEXAGONAL ? 0 : 1);
        String shorter = excepted.length() <= longest ? excepted : listed;
        text.append(count).append(dead[count] == 0 ? "" : shorter);
      }
    }
    return text.toString();
  }

  static boolean hasLetters(String spelling) {
    boolean found = false;
    for (int at = 0; at < spelling.length(); at++) {
      found |= spelling.charAt(at) >= 'a';
    }
    return found;
  }

  private static String letters(String all, int mask) {
    StringBuilder letters = new StringBuilder();
    for (int at = 0; at < all.length(); at++) {
      if ((mask >> at & 1) != 0) {
        letters.append(all.charAt(at));
      }
    }
    return letters.toString();
  }
}
