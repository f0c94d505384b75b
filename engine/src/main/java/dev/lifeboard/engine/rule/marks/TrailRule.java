package dev.lifeboard.engine.rule.marks;

import dev.lifeboard.engine.rule.Clause;
import dev.lifeboard.engine.rule.StateStyle;
import java.util.List;

/**
 * Golly's Super, whose first seven states are its History. Odd states are alive. A dead cell keeps
 * a trail or a mark, and a live one may hand its colour on.
 */
public final class TrailRule extends MarkRule {
  /** It never changes, and kills the live cells that it touches. */
  public static final int BOUNDARY = 6;

  public static final int ALIVE = 0x2AA_AAAA;

  /**
   * The live states that newborn cells inherit: two with trails of their own, and those with none.
   */
  public static final int OWN_TRAIL = set(9, 11);

  public static final int NO_TRAIL = set(13, 15, 17, 19, 21, 23, 25);

  /** A boundary also wipes out these, dead or alive. */
  public static final int FRAGILE = set(7, 8) | -1 << 13;

  /**
   * A dead cell in state {@code from} that touches one of the {@code triggers} goes to {@code to}.
   */
  public record Label(int from, int triggers, int to) {}

  public static final List<Label> LABELS =
      List.of(
          new Label(14, -1, 0),
          new Label(16, ALIVE | set(14), 14),
          new Label(18, set(22), 22),
          new Label(20, set(18), 18),
          new Label(22, set(20), 20),
          new Label(24, ALIVE | set(14, 18), 18));

  private static final List<StateStyle> HISTORY_STYLES =
      stylesOf("marks.trail.", 0, 0x00FF00, 0x000080, 0xD8FFD8, 0xFF0000, 0xFFFF00, 0x606060);

  private static final List<StateStyle> SUPER_STYLES =
      stylesOf(
          "marks.trail.",
          0,
          0x00FF00,
          0x0000A0,
          0xFFD8FF,
          0xFF0000,
          0xFFFF00,
          0x606060,
          0xFF69B4,
          0x800080,
          0x00BFFF,
          0x004080,
          0x40E0D0,
          0x008040,
          0xFFFFFF,
          0xFF6347,
          0xFA8072,
          0xDB7093,
          0xFFA500,
          0xF5DEB3,
          0x00FFFF,
          0xC0C0C0,
          0xC0FF80,
          0xFFB6C1,
          0x00FF7F,
          0x010101,
          0xFF007F);

  private final List<StateStyle> styles;

  TrailRule(Plain plain, boolean isSuper) {
    super(plain, isSuper ? "Super" : "History", (isSuper ? SUPER_STYLES : HISTORY_STYLES).size());
    styles = isSuper ? SUPER_STYLES : HISTORY_STYLES;
  }

  /** What a live state leaves behind. */
  public static int afterDeath(int state) {
    return state == 5 ? 4 : state < 13 ? state + 1 : 0;
  }

  @Override
  public boolean isAlive(int state) {
    return has(ALIVE, state);
  }

  @Override
  public List<StateStyle> styles() {
    return styles;
  }

  @Override
  public int next(byte[] cells, int at, int stride) {
    int state = cells[at];
    int around = around(cells, at, stride);
    if (has(around, BOUNDARY) && has(ALIVE | FRAGILE, state)) {
      return has(FRAGILE, state) ? 0 : afterDeath(state);
    }
    boolean lives = livesOn(plainBlock(cells, at, stride, ALIVE));
    if (isAlive(state) || state == BOUNDARY) {
      return lives || state == BOUNDARY ? state : afterDeath(state);
    }
    if (lives) {
      return state == 4 || state == 8 ? state - 1 : newborn(around & ALIVE);
    }
    for (Label label : LABELS) {
      if (label.from == state && (label.triggers & around) != 0) {
        return label.to;
      }
    }
    return state;
  }

  /** Marked parents pass on the colour of the others, if that leaves the same kind of trail. */
  private static int newborn(int parents) {
    int noTrail = parents & ~set(3);
    int ownTrail = parents & ~set(7);
    if (Integer.bitCount(noTrail) == 1 && (noTrail & NO_TRAIL) != 0) {
      return Integer.numberOfTrailingZeros(noTrail);
    }
    if (Integer.bitCount(ownTrail) == 1 && (ownTrail & OWN_TRAIL) != 0) {
      return Integer.numberOfTrailingZeros(ownTrail);
    }
    return parents != 0 && (ownTrail & ~NO_TRAIL) == 0 ? 13 : 1;
  }

  @Override
  public Clause clause(byte[] cells, int at, int stride) {
    boolean killed = has(ALIVE | FRAGILE, cells[at]) && has(around(cells, at, stride), BOUNDARY);
    return clauseOf(
        plainBlock(cells, at, stride, ALIVE),
        cells[at] == BOUNDARY ? "marks.why.fixed" : killed ? "marks.why.boundary" : null);
  }

  @Override
  public boolean acts(int state) {
    return state == BOUNDARY;
  }
}
