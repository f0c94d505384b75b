package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.function.Consumer;

/** Works out the next generation of a rectangle of cells, leaving the universe as it is. */
public final class NextGeneration {
  public static final byte BIRTH = 1;
  public static final byte DEATH = 2;

  private final Rule rule;
  private final Topology field;
  private final int width;
  private final int height;

  private final int range;
  private final int stride;

  /** The rectangle's true states, with a margin as wide as the rule's range. */
  private final byte[] states;

  /** Where the rectangle starts on a finite field. */
  private final int firstColumn;

  private final int firstRow;

  /** Under B0 on the infinite plane, cells stand for what differs from the background. */
  private final boolean backgroundAlive;

  private final boolean backgroundAliveNext;

  /** The cells are given as something that draws them, as a universe or a pattern does. */
  public NextGeneration(
      Rule rule, Topology field, BigInteger generation, Consumer<Raster> cells, Box area) {
    BigInteger x = area.x();
    BigInteger y = area.y();
    this.rule = rule;
    this.field = field;
    this.width = area.width().intValue();
    this.height = area.height().intValue();
    this.range = rule.range();
    this.stride = width + 2 * range;
    BigInteger margin = BigInteger.valueOf(range);
    this.states = read(cells, x.subtract(margin), y.subtract(margin), stride, height + 2 * range);
    this.firstColumn = (int) Math.max(-1e9, Math.min(1e9, x.doubleValue() - field.left()));
    this.firstRow = (int) Math.max(-1e9, Math.min(1e9, y.doubleValue() - field.top()));
    Background background = Background.of(rule, field);
    this.backgroundAlive = background.isAliveAt(generation);
    this.backgroundAliveNext = background.isAliveAt(generation.add(BigInteger.ONE));
    if (field.isFinite()) {
      fillBeyondEdges(cells);
    }
    for (int at = 0; backgroundAlive && at < states.length; at++) {
      states[at] ^= 1;
    }
  }

  private static byte[] read(
      Consumer<Raster> cells, BigInteger x, BigInteger y, int width, int height) {
    Raster raster = new Raster(x, y, 0, width, height);
    cells.accept(raster);
    return raster.samples();
  }

  /**
   * Every cell that lies beyond an edge is itself on an edge, so four thin strips hold them all.
   */
  private void fillBeyondEdges(Consumer<Raster> cells) {
    int columns = field.width();
    int rows = field.height();
    byte[] top = strip(cells, 0, 0, columns, 1);
    byte[] bottom = strip(cells, 0, rows - 1, columns, 1);
    byte[] left = strip(cells, 0, 0, 1, rows);
    byte[] right = strip(cells, columns - 1, 0, 1, rows);
    for (int row = Math.max(-1, firstRow - 1); row <= Math.min(rows, firstRow + height); row++) {
      for (int column = -1; column <= columns; column += row < 0 || row == rows ? 1 : columns + 1) {
        int cell = field.cellBeyondEdge(column, row);
        if (cell >= 0 && column >= firstColumn - 1 && column <= firstColumn + width) {
          int x = cell % columns;
          int y = cell / columns;
          states[at(column - firstColumn, row - firstRow)] =
              y == 0 ? top[x] : y == rows - 1 ? bottom[x] : x == 0 ? left[y] : right[y];
        }
      }
    }
  }

  private byte[] strip(Consumer<Raster> cells, int column, int row, int columns, int rows) {
    return read(
        cells,
        BigInteger.valueOf(field.left() + column),
        BigInteger.valueOf(field.top() + row),
        columns,
        rows);
  }

  private int at(int column, int row) {
    return (row + range) * stride + column + range;
  }

  /** Whether a cell of the rectangle exists: a finite field may not cover it. */
  public boolean onField(int column, int row) {
    return field.contains(firstColumn + column, firstRow + row);
  }

  /** Whether the cells on show are the dead ones, on a background that is alive. */
  public boolean inverted() {
    return backgroundAlive;
  }

  /** The fate of a cell of the rectangle, in its true states rather than those on show. */
  public CellFate fate(int column, int row) {
    return new CellFate(rule, states, at(column, row), stride);
  }

  /** For each cell, row by row: whether it comes alive on show, stops being so, or neither. */
  public byte[] changes() {
    byte[] changes = new byte[width * height];
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        int at = at(column, row);
        boolean shown = rule.isAlive(states[at] & 0xFF) != backgroundAlive;
        boolean shownNext = rule.isAlive(rule.next(states, at, stride)) != backgroundAliveNext;
        if (shownNext != shown && onField(column, row)) {
          changes[row * width + column] = shownNext ? BIRTH : DEATH;
        }
      }
    }
    return changes;
  }
}
