package dev.lifeboard.engine.rule.range;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Clause;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A rule that adds up a wide neighbourhood, each cell by the weight of its place times that of its
 * state. The count decides whether an empty cell is born and whether a live one survives. With more
 * than two states, a cell that fails to survive ages as in Generations.
 */
public final class RangeRule implements Rule {
  private final Neighbourhood around;
  private final Counts survival;
  private final Counts birth;
  private final int totalWeight;
  private final String text;

  /** For upright and for flipped cells, made when first needed. */
  private final @Nullable RunningSums[] sums = new RunningSums[2];

  RangeRule(Neighbourhood around, Counts survival, Counts birth) {
    this.around = around;
    this.survival = survival;
    this.birth = birth;
    totalWeight = around.total(1) + (around.shape() == Shape.WEIGHTED ? around.total(-1) : 0);
    String shape = around.shape() == Shape.MOORE ? "" : ",N" + around;
    text = "R" + around.radius() + ",C" + states() + ",S" + survival + ",B" + birth + shape;
    if (states() > 2 && (birth.contains(0) || bornFromNothing())) {
      throw new InputException("range.ageingB0");
    }
  }

  Shape shape() {
    return around.shape();
  }

  /** Whether every cell of the square around counts once. */
  public boolean isMoore() {
    return shape() == Shape.MOORE;
  }

  public Counts survival() {
    return survival;
  }

  public Counts birth() {
    return birth;
  }

  /** What a neighbour in this state counts for, from 0 to 15, before the weight of its place. */
  public int stateWeight(int state) {
    return around.stateWeight(state);
  }

  /** The count of a cell when it and all around it are in one state. */
  public int countAmid(int state) {
    return totalWeight * stateWeight(state);
  }

  public int leastCount() {
    return around.total(-1) * around.heaviestState();
  }

  public int greatestCount() {
    return around.total(1) * around.heaviestState();
  }

  /**
   * How much more than its count {@link #sums} gives a live cell: 1 where they fill the hole in the
   * middle of the neighbourhood, which saves terms.
   */
  public int surplusOfLiveCell() {
    return weight(0, 0) == 0 && !around.weighsStates() ? 1 : 0;
  }

  /** How to count quickly. Upright and flipped cells have the same directions. */
  public RunningSums sums(boolean flipped) {
    RunningSums made = sums[flipped ? 1 : 0];
    if (made == null) {
      int middle = weight(0, 0) + surplusOfLiveCell();
      int down = flipped ? -1 : 1;
      made =
          RunningSums.of(
              range(),
              shape().directions(),
              (dx, dy) -> dx == 0 && dy == 0 ? middle : weight(dx, down * dy));
      sums[flipped ? 1 : 0] = made;
    }
    return made;
  }

  @Override
  public int states() {
    return around.states();
  }

  @Override
  public int range() {
    return around.range();
  }

  @Override
  public Geometry geometry() {
    return around.geometry();
  }

  @Override
  public boolean isAlive(int state) {
    return state == 1;
  }

  @Override
  public int weight(int dx, int dy) {
    return around.weight(dx, dy);
  }

  @Override
  public int next(byte[] cells, int at, int stride) {
    return next(cells[at] & 0xFF, count(cells, at, stride));
  }

  private int next(int state, int count) {
    if (state < 2 && (state == 0 ? birth : survival).contains(count)) {
      return 1;
    }
    return state == 0 ? 0 : (state + 1) % states();
  }

  private int count(byte[] cells, int at, int stride) {
    int count = 0;
    for (int dy = -range(); dy <= range(); dy++) {
      for (int dx = -range(); dx <= range(); dx++) {
        int worth = stateWeight(cells[at + dy * stride + dx] & 0xFF);
        count += worth == 0 ? 0 : worth * weight(dx, dy);
      }
    }
    return count;
  }

  @Override
  public IntUnaryOperator nextInBulk(byte[] cells, int stride, IntPredicate flipped) {
    int[] values = new int[cells.length];
    for (int at = 0; at < cells.length; at++) {
      values[at] = stateWeight(cells[at] & 0xFF);
    }
    sums(false).accumulate(values, stride);
    int surplus = surplusOfLiveCell();
    return at -> {
      int count = sums(flipped.test(at)).count(values, at, stride);
      return next(cells[at] & 0xFF, count - (cells[at] == 1 ? surplus : 0));
    };
  }

  @Override
  public Clause clause(byte[] cells, int at, int stride) {
    int count = count(cells, at, stride);
    return count < 0
        ? new Clause(-1, "", Message.of("range.negative", count))
        : new Clause(count, (cells[at] == 0 ? "B" : "S") + count, null);
  }

  @Override
  public Background background() {
    return !birth.contains(countAmid(0))
        ? Background.EMPTY
        : survival.contains(countAmid(1)) ? Background.ALIVE : Background.BLINKING;
  }

  /** Counts below 0 cannot be listed, so a rule with negative weights has none. */
  @Override
  public @Nullable Rule inverse() {
    int total = countAmid(0) + countAmid(1);
    return states() > 2 || leastCount() < 0
        ? null
        : new RangeRule(
            around,
            birth.restFrom(total, total - greatestCount(), greatestCount()),
            survival.restFrom(total, total - greatestCount(), greatestCount()));
  }

  /** Turning a pattern of triangles may put its cells on triangles that point the other way. */
  @Override
  public boolean isSymmetric(boolean mirrorX, boolean mirrorY, boolean transpose) {
    if (geometry() == Geometry.TRIANGULAR) {
      return !mirrorX && !mirrorY && !transpose;
    }
    for (int dy = -range(); dy <= range(); dy++) {
      for (int dx = -range(); dx <= range(); dx++) {
        int x = mirrorX ? -dx : dx;
        int y = mirrorY ? -dy : dy;
        if (weight(dx, dy) != (transpose ? weight(y, x) : weight(x, y))) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RangeRule rule && text.equals(rule.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /** In HROT, which can spell every such rule. */
  @Override
  public String toString() {
    return text;
  }
}
