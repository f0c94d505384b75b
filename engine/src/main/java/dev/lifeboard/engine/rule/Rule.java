package dev.lifeboard.engine.rule;

/**
 * Decides a cell's next state from the cells around it. It knows no field and no edges.
 *
 * <p>A rule is a value: two that do the same are equal. Its {@code toString} is its one spelling,
 * which Golly reads too.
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

  /** All the text that it takes to make this rule again. */
  String source();

  /**
   * The next state of one cell.
   *
   * @param cells states as unsigned bytes, row by row, reaching {@link #range} all round the cell
   * @param at the index of the cell
   * @param stride from one row to the next
   */
  int next(byte[] cells, int at, int stride);

  /** The part of the rule that decides {@link #next} for the same cell. */
  Clause clause(byte[] cells, int at, int stride);

  /** What becomes of endless empty space. */
  Background background();

  /** B0: whether a cell with nothing around it comes alive. */
  default boolean bornFromNothing() {
    return background() != Background.EMPTY;
  }

  /** Whether every pattern runs the same once mirrored on these axes, and then transposed. */
  boolean isSymmetric(boolean mirrorX, boolean mirrorY, boolean transpose);
}
