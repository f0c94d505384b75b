package dev.lifeboard.engine.rule.life;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import java.util.function.IntPredicate;

/** Reads and writes MAP rules, which list the whole transition table in base64. */
final class MapNotation {
  private static final String BASE64 =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

  // The bits of a block that make up an index into the table, most significant first.
  private static final int[] MOORE = {8, 7, 6, 5, 4, 3, 2, 1, 0};
  private static final int[] VON_NEUMANN = {7, 5, 4, 3, 1};
  private static final int[] HEXAGONAL = {1, 0, 5, 4, 3, 8, 7};

  /** Golly orders a hexagonal table differently under Generations, and files follow it. */
  private static final int[] HEXAGONAL_GENERATIONS = {8, 7, 5, 4, 3, 1, 0};

  private MapNotation() {}

  /** Reads {@code MAP}, the table, optional padding and an optional {@code /states}. */
  static Rule parse(String text) {
    // A slash is also a base64 digit, so only the length can tell where the table ends.
    int length = text.length() >= 3 + 86 ? 86 : text.length() >= 3 + 22 ? 22 : 6;
    int end = 3 + length;
    String rest = end > text.length() ? "?" : text.substring(end);
    rest = rest.startsWith("==") ? rest.substring(2) : rest;
    int[] digits = new int[length];
    boolean valid = rest.isEmpty() || (rest.startsWith("/") && rest.length() <= 4);
    for (int at = 0; valid && at < length; at++) {
      digits[at] = BASE64.indexOf(text.charAt(3 + at));
      valid = digits[at] >= 0;
    }
    if (!valid) {
      throw new InputException("rule.map", Excerpt.of(text));
    }
    int[] hexagonal = rest.isEmpty() ? HEXAGONAL : HEXAGONAL_GENERATIONS;
    int[] order = length == 86 ? MOORE : length == 22 ? hexagonal : VON_NEUMANN;
    return LifeRule.of(
        rest.isEmpty() ? 2 : LifeNotations.states(rest.substring(1)),
        block -> {
          int index = 0;
          for (int bit : order) {
            index = index << 1 | (block >> bit & 1);
          }
          return (digits[index / 6] >> (5 - index % 6) & 1) != 0;
        });
  }

  static String spell(IntPredicate aliveNext) {
    return spell(aliveNext, MOORE);
  }

  /** For an isotropic table only, which the two hexagonal orders spell alike. */
  static String spellHexagonal(IntPredicate aliveNext) {
    return spell(aliveNext, HEXAGONAL);
  }

  private static String spell(IntPredicate aliveNext, int[] order) {
    StringBuilder text = new StringBuilder("MAP");
    int entries = 1 << order.length;
    for (int first = 0; first < entries; first += 6) {
      int digit = 0;
      for (int index = first; index < first + 6; index++) {
        int block = 0;
        for (int at = 0; at < order.length; at++) {
          block |= (index >> (order.length - 1 - at) & 1) << order[at];
        }
        digit = digit << 1 | (index < entries && aliveNext.test(block) ? 1 : 0);
      }
      text.append(BASE64.charAt(digit));
    }
    return text.toString();
  }
}
