package dev.lifeboard.engine.rule.life;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Clause;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A rule that looks up in a table whether the centre of a 3x3 block is alive next.
 *
 * <p>A block is nine bits in reading order: NW is bit 8, then N, NE, W, the cell itself (bit 4), E,
 * SW, S, and SE as bit 0. Only state 1 counts as alive. With more than two states (Generations) a
 * cell that fails to survive ages through states 2 and up before it is dead and can be born again.
 */
public final class LifeRule implements Rule {
  /** The bit of a block that holds the cell itself. */
  public static final int CENTRE = 1 << 4;

  public static final int BLOCKS = 512;
  public static final int FULL_BLOCK = BLOCKS - 1;
  public static final LifeRule LIFE = new LifeLike(1 << 3, 1 << 2 | 1 << 3).rule();

  private final String text;
  private final boolean[] table = new boolean[BLOCKS];
  private final int states;

  LifeRule(String text, int states, IntPredicate aliveNext) {
    this.text = text;
    this.states = states;
    for (int block = 0; block < BLOCKS; block++) {
      table[block] = aliveNext.test(block);
    }
  }

  /** The rule with this table, under its one canonical spelling. */
  public static LifeRule of(int states, IntPredicate aliveNext) {
    if (states > 2 && aliveNext.test(0)) {
      throw new InputException("rule.generationsB0");
    }
    return new LifeRule(RuleSpelling.of(states, aliveNext), states, aliveNext);
  }

  /** The table, for notations and the compiler. It holds for a cell that is not ageing. */
  public boolean aliveNext(int block) {
    return table[block];
  }

  @Override
  public int states() {
    return states;
  }

  @Override
  public int range() {
    return 1;
  }

  @Override
  public Geometry geometry() {
    return neighbourhood() == Neighbourhood.HEXAGONAL ? Geometry.HEXAGONAL : Geometry.SQUARE;
  }

  @Override
  public boolean isAlive(int state) {
    return state == 1;
  }

  @Override
  public int weight(int dx, int dy) {
    return neighbourhood().cells() >> (4 - 3 * dy - dx) & 1;
  }

  @Override
  public int next(byte[] cells, int at, int stride) {
    int state = cells[at] & 0xFF;
    if (state < 2 && table[block(cells, at, stride)]) {
      return 1;
    }
    return state == 0 ? 0 : (state + 1) % states;
  }

  private static int block(byte[] cells, int centre, int stride) {
    int block = 0;
    for (int middle = centre - stride; middle <= centre + stride; middle += stride) {
      for (int at = middle - 1; at <= middle + 1; at++) {
        block = block << 1 | (cells[at] == 1 ? 1 : 0);
      }
    }
    return block;
  }

  @Override
  public Clause clause(byte[] cells, int at, int stride) {
    int block = block(cells, at, stride);
    Neighbourhood neighbourhood = neighbourhood();
    int count = neighbourhood.count(block);
    boolean byCount = true;
    boolean byLetter = true;
    for (int other = 0; other < BLOCKS; other++) {
      boolean alike = neighbourhood.count(other) == count && ((other ^ block) & CENTRE) == 0;
      if (alike && table[other] != table[block]) {
        byCount = false;
        byLetter &= neighbourhood.letterOf(other) != neighbourhood.letterOf(block);
      }
    }
    String name = ((block & CENTRE) == 0 ? "B" : "S") + count;
    if (!byCount) {
      name =
          byLetter ? name + neighbourhood.letters(count).charAt(neighbourhood.letterOf(block)) : "";
    }
    return new Clause(count, name, null);
  }

  /** The one that its spelling names. A MAP table names none, whatever its last letter. */
  private Neighbourhood neighbourhood() {
    Neighbourhood named = Neighbourhood.MOORE;
    for (Neighbourhood other : Neighbourhood.values()) {
      named = text.endsWith(other.suffix()) && !text.startsWith("MAP") ? other : named;
    }
    return named;
  }

  @Override
  public Background background() {
    return !table[0]
        ? Background.EMPTY
        : table[FULL_BLOCK] ? Background.ALIVE : Background.BLINKING;
  }

  @Override
  public @Nullable Rule inverse() {
    return states == 2 ? of(2, block -> !table[block ^ FULL_BLOCK]) : null;
  }

  @Override
  public boolean isSymmetric(boolean mirrorX, boolean mirrorY, boolean transpose) {
    for (int block = 0; block < BLOCKS; block++) {
      if (table[block] != table[turned(block, mirrorX, mirrorY, transpose)]) {
        return false;
      }
    }
    return true;
  }

  /**
   * The rule that agrees with this one on the marked blocks, however they are turned or mirrored,
   * and gives life after all the others or after none.
   */
  public LifeRule keeping(boolean[] marked, boolean otherwise) {
    return of(
        states,
        block -> {
          for (int turn = 0; turn < 8; turn++) {
            if (marked[turned(block, (turn & 1) != 0, (turn & 2) != 0, turn >= 4)]) {
              return table[block];
            }
          }
          return otherwise;
        });
  }

  /** A block once it is mirrored on these axes, and then transposed. */
  public static int turned(int block, boolean mirrorX, boolean mirrorY, boolean transpose) {
    int turned = 0;
    for (int bit = 0; bit < 9; bit++) {
      int x = mirrorX ? 2 - bit % 3 : bit % 3;
      int y = mirrorY ? 2 - bit / 3 : bit / 3;
      turned |= (block >> bit & 1) << (transpose ? 3 * x + y : 3 * y + x);
    }
    return turned;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LifeRule rule
        && states == rule.states
        && Arrays.equals(table, rule.table);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(table) + states;
  }

  /** Golly has no hexagonal letters, but it reads a hexagonal table as LifeViewer does. */
  @Override
  public String spellingInFiles() {
    return geometry() == Geometry.HEXAGONAL && RuleSpelling.hasLetters(text)
        ? MapNotation.spellHexagonal(this::aliveNext) + (states > 2 ? "/" + states : "")
        : text;
  }

  @Override
  public String toString() {
    return text;
  }
}
