package dev.lifeboard.engine.rule.marks;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Clause;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.StateStyle;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.text.Ascii;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A two-state rule with further states that mark cells. It is named by a suffix, as in {@code
 * B3/S23History}. Sets of states here are bit masks.
 */
public abstract class MarkRule implements Rule {
  private static final int MOORE = 0b111_101_111;

  private final LifeRule plain;
  private final String name;
  private final String suffix;

  /** The cells of the 3x3 block that touch its centre, laid out as {@link LifeRule} has them. */
  private final int neighbours;

  private final int states;

  MarkRule(Plain plain, String suffix, int states) {
    this.plain = plain.rule;
    this.name = plain.spelling + suffix;
    this.neighbours = plain.neighbours;
    this.states = states;
    this.suffix = suffix;
  }

  /** The rule under the marks, with the neighbourhood that its spelling gives it. */
  record Plain(LifeRule rule, String spelling, int neighbours) {
    /**
     * Marks act across the whole neighbourhood, even cells that the plain rule ignores. So where
     * its usual spelling would name another neighbourhood, the one that was given is kept.
     */
    static Plain of(LifeRule rule, String given) {
      boolean spelt = given.indexOf('/') >= 0 || Ascii.lowerCase(given).startsWith("map");
      String usual = rule.toString();
      String spelling = spelt && neighboursOf(given) != neighboursOf(usual) ? given : usual;
      return new Plain(rule, spelling, neighboursOf(spelling));
    }

    private static int neighboursOf(String spelling) {
      String lower = Ascii.lowerCase(spelling);
      boolean map = lower.startsWith("map");
      if (map ? lower.length() < 3 + 22 : lower.endsWith("v")) {
        return 0b010_101_010;
      }
      return (map ? lower.length() < 3 + 86 : lower.endsWith("h")) ? 0b110_101_011 : MOORE;
    }
  }

  public static int set(int... states) {
    int set = 0;
    for (int state : states) {
      set |= 1 << state;
    }
    return set;
  }

  static boolean has(int set, int state) {
    return (set >> state & 1) != 0;
  }

  /** The states that a cell's neighbours are in. */
  final int around(byte[] cells, int at, int stride) {
    int set = 0;
    for (int place = 0; place < 9; place++) {
      if (has(neighbours, 8 - place)) {
        set |= 1 << cells[at + (place / 3 - 1) * stride + place % 3 - 1];
      }
    }
    return set;
  }

  /** A cell's 3x3 block as the plain rule sees it, if these states are alive. */
  static byte[] plainBlock(byte[] cells, int at, int stride, int alive) {
    byte[] block = new byte[9];
    for (int place = 0; place < 9; place++) {
      block[place] = (byte) (alive >> cells[at + (place / 3 - 1) * stride + place % 3 - 1] & 1);
    }
    return block;
  }

  final boolean livesOn(byte[] block) {
    return plain.next(block, 4, 3) == 1;
  }

  /** The plain rule's clause, unless a mark decides for the reason with this key. */
  final Clause clauseOf(byte[] block, @Nullable String overruled) {
    Clause clause = plain.clause(block, 4, 3);
    return overruled == null ? clause : new Clause(clause.count(), "", Message.of(overruled));
  }

  static List<StateStyle> stylesOf(String key, int... colours) {
    List<StateStyle> styles = new ArrayList<>();
    for (int colour : colours) {
      styles.add(new StateStyle(colour, Message.of(key + styles.size())));
    }
    return List.copyOf(styles);
  }

  @Override
  public final int states() {
    return states;
  }

  @Override
  public final int range() {
    return 1;
  }

  @Override
  public final Geometry geometry() {
    return plain.geometry();
  }

  @Override
  public final boolean isCounted(int state) {
    return isAlive(state);
  }

  @Override
  public final LifeRule withoutMarks() {
    return plain;
  }

  @Override
  public final int weight(int dx, int dy) {
    return neighbours >> (4 - 3 * dy - dx) & 1;
  }

  @Override
  public final Background background() {
    return plain.background();
  }

  @Override
  public final boolean isSymmetric(boolean mirrorX, boolean mirrorY, boolean transpose) {
    boolean keepsCorners = mirrorX == mirrorY || weight(1, 1) == weight(1, -1);
    return keepsCorners && plain.isSymmetric(mirrorX, mirrorY, transpose);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof MarkRule rule && name.equals(rule.name);
  }

  @Override
  public final int hashCode() {
    return name.hashCode();
  }

  @Override
  public final String spellingInFiles() {
    if (name.equals("B3/S23" + suffix)) {
      // Golly before version 4 knows only this name, and it is what the forum writes.
      return "Life" + suffix;
    }
    return name.equals(plain + suffix) ? plain.spellingInFiles() + suffix : name;
  }

  @Override
  public final String toString() {
    return name;
  }
}
