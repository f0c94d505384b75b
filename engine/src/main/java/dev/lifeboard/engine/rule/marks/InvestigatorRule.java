package dev.lifeboard.engine.rule.marks;

import dev.lifeboard.engine.rule.Clause;
import dev.lifeboard.engine.rule.StateStyle;
import java.util.List;

/**
 * Golly's Investigator. States 0 and 1 follow the plain rule. The others stay or alternate whatever
 * happens, and pose as live neighbours, kill them or make them.
 */
public final class InvestigatorRule extends MarkRule {
  public static final int KILLERS = set(2, 3, 6, 7, 14, 16);
  public static final int EGGS = set(8, 9, 12, 13, 14);

  /** Beside one of these, a birth needs a neighbour in state 1. */
  public static final int CATALYSTS = set(15, 16);

  private static final int ALWAYS_ALIVE = set(1, 2, 4, 6, 8, 10, 12) | CATALYSTS;
  public static final int ALIVE_FOR_BIRTH = ALWAYS_ALIVE | set(17, 19);
  public static final int ALIVE_FOR_SURVIVAL = ALWAYS_ALIVE | set(18, 20);

  /** Each of these alternates with the state after it. */
  private static final int ALTERNATING = set(6, 10, 12, 19);

  private static final List<StateStyle> STYLES =
      stylesOf(
          "marks.investigator.",
          0,
          0x00EC5B,
          0x00C0FE,
          0xFE0000,
          0xFEFEFE,
          0x4B4B4B,
          0xEF29FE,
          0x400080,
          0xFEE600,
          0x968000,
          0x82C800,
          0x007828,
          0xFE8C00,
          0x8C4600,
          0x0000FE,
          0xC0C0C0,
          0x808080,
          0xFE708C,
          0xAE00A8,
          0x00987F,
          0x00493B);

  InvestigatorRule(Plain plain) {
    super(plain, "Investigator", STYLES.size());
  }

  /** What becomes of a state from 2 up. */
  public static int after(int state) {
    return has(ALTERNATING, state) ? state + 1 : has(ALTERNATING, state - 1) ? state - 1 : state;
  }

  @Override
  public boolean isAlive(int state) {
    return state == 1;
  }

  @Override
  public List<StateStyle> styles() {
    return STYLES;
  }

  @Override
  public int next(byte[] cells, int at, int stride) {
    int state = cells[at];
    int around = around(cells, at, stride);
    if (state > 1 || isForced(state, around)) {
      return state > 1 ? after(state) : 1 - state;
    }
    return !lacksParent(state, around) && livesOn(blockOf(cells, at, stride)) ? 1 : 0;
  }

  private static boolean isForced(int state, int around) {
    return (around & (state == 0 ? EGGS : KILLERS)) != 0;
  }

  private static boolean lacksParent(int state, int around) {
    return state == 0 && (around & CATALYSTS) != 0 && !has(around, 1);
  }

  private static byte[] blockOf(byte[] cells, int at, int stride) {
    return plainBlock(cells, at, stride, cells[at] == 0 ? ALIVE_FOR_BIRTH : ALIVE_FOR_SURVIVAL);
  }

  @Override
  public Clause clause(byte[] cells, int at, int stride) {
    int state = cells[at];
    int around = around(cells, at, stride);
    String overruled = lacksParent(state, around) ? "marks.why.catalyst" : null;
    if (state > 1) {
      overruled = after(state) == state ? "marks.why.fixed" : "marks.why.alternates";
    } else if (isForced(state, around)) {
      overruled = state == 0 ? "marks.why.egg" : "marks.why.killer";
    }
    return clauseOf(blockOf(cells, at, stride), overruled);
  }

  @Override
  public boolean acts(int state) {
    return state > 1;
  }
}
