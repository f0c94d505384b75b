package dev.lifeboard.engine.rule;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides a cell's next state from its 3x3 block. It knows no field and no edges.
 *
 * <p>A block is nine bits in reading order: NW is bit 8, then N, NE, W, the cell itself (bit 4), E,
 * SW, S, and SE as bit 0. Only state 1 counts as alive. With more than two states (Generations) a
 * cell that fails to survive ages through states 2 and up before it is dead and can be born again.
 */
public final class Rule {
  /** The bit of a block that holds the cell itself. */
  public static final int CENTRE = 1 << 4;

  public static final int BLOCKS = 512;

  public static final Rule LIFE = lifeLike(1 << 3, 1 << 2 | 1 << 3);

  private final String text;
  private final boolean[] table = new boolean[BLOCKS];
  private final int states;

  Rule(String text, int states, IntPredicate aliveNext) {
    this.text = text;
    this.states = states;
    for (int block = 0; block < BLOCKS; block++) {
      table[block] = aliveNext.test(block);
    }
  }

  /** A two-state B/S rule; bit n of each mask stands for n live neighbours. */
  public static Rule lifeLike(int birth, int survival) {
    return new Rule(
        "B" + digits(birth) + "/S" + digits(survival),
        2,
        block ->
            (((block & CENTRE) == 0 ? birth : survival) >> Integer.bitCount(block & ~CENTRE) & 1)
                != 0);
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

  /** Whether the centre of this block is alive next, provided that it is not ageing. */
  public boolean aliveNext(int block) {
    return table[block];
  }

  /** From 2 to 256. */
  public int states() {
    return states;
  }

  /** B0: whether an empty block gives birth. */
  public boolean bornFromNothing() {
    return table[0];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule rule && states == rule.states && Arrays.equals(table, rule.table);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(table) + states;
  }

  /** The canonical spelling, which Golly reads too. */
  @Override
  public String toString() {
    return text;
  }
}
