package dev.lifeboard.engine.rule;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Decides a cell's next state from the cells around it. It knows no field and no edges.
 *
 * <p>A rule is a value: two that do the same are equal. Its {@code toString} is its one spelling.
 */
public interface Rule {
  int MAX_STATES = 256;

  /** From 2 to {@link #MAX_STATES}. State 0 is an empty cell. */
  int states();

  /** How many columns and rows away a cell's furthest neighbour can be. */
  int range();

  Geometry geometry();

  /** Whether a cell in this state counts as alive, and not as empty, dying or marked. */
  boolean isAlive(int state);

  /** Whether a cell in this state is part of the population, and not empty or a mere mark. */
  default boolean isCounted(int state) {
    return state != 0;
  }

  /** How each state looks and is called. Empty if they are only dead, alive and ageing. */
  default List<StateStyle> styles() {
    return List.of();
  }

  /** The two-state rule to which this one adds marks, or else itself. */
  default Rule withoutMarks() {
    return this;
  }

  /** A spelling that Golly reads too. For nearly every rule it is the usual one. */
  default String spellingInFiles() {
    return toString();
  }

  /** Whether this state is a mark that changes what live cells do. */
  default boolean acts(int state) {
    return false;
  }

  default boolean hasMarks() {
    return withoutMarks().states() < states();
  }

  /** The rule file that must travel with its name, from {@code @RULE} on. Most need none. */
  default String definition() {
    return "";
  }

  /** All the text that it takes to make this rule again: its name, and then any definition. */
  default String source() {
    return definition().isEmpty() ? toString() : this + "\n" + definition();
  }

  /** How much the cell this far right and down counts for; 0 if it is no neighbour. */
  int weight(int dx, int dy);

  /**
   * The next state of one cell.
   *
   * @param cells states as unsigned bytes, row by row, reaching {@link #range} all round the cell
   * @param at the index of the cell
   * @param stride from one row to the next; negated for a cell that {@link Geometry#isFlipped}
   */
  int next(byte[] cells, int at, int stride);

  /** {@link #next} by a cell's index, for asking about many cells. A wide rule shares the work. */
  default IntUnaryOperator nextInBulk(byte[] cells, int stride, IntPredicate flipped) {
    return at -> next(cells, at, flipped.test(at) ? -stride : stride);
  }

  /** The part of the rule that decides {@link #next} for the same cell. */
  Clause clause(byte[] cells, int at, int stride);

  /** What becomes of endless empty space. */
  Background background();

  /** B0: whether a cell with nothing around it comes alive. */
  default boolean bornFromNothing() {
    return background() != Background.EMPTY;
  }

  /** The rule that dead cells follow when live ones follow this; null if it has more states. */
  default @Nullable Rule inverse() {
    return null;
  }

  /** Whether every pattern runs the same once mirrored on these axes, and then transposed. */
  boolean isSymmetric(boolean mirrorX, boolean mirrorY, boolean transpose);
}
