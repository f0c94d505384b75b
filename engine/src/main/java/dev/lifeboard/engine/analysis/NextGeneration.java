package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.BoundsBuilder;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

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

  /** 1 if the rectangle starts an odd number of steps from the field's first cell. */
  private final int parity;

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
    this.parity = (x.intValue() - field.left() + y.intValue() - field.top()) & 1;
    Background background = Background.of(rule, field);
    this.backgroundAlive = background.isAliveAt(generation);
    this.backgroundAliveNext = background.isAliveAt(generation.add(BigInteger.ONE));
    if (field.isStrip() && field.kind() == Topology.Kind.TORUS) {
      fillAroundStrip(cells, x.subtract(margin), y.subtract(margin));
    } else if (field.isFinite() && field.kind() != Topology.Kind.WALL) {
      for (int part = 0; part < 9; part += part == 3 ? 2 : 1) {
        fillBeyond(cells, part % 3 - 1, part / 3 - 1);
      }
    }
    for (int at = 0; backgroundAlive && at < states.length; at++) {
      states[at] ^= 1;
    }
  }

  /** For a rectangle of a board's cells. */
  public static NextGeneration of(Board board, Box area) {
    return new NextGeneration(
        board.rule(), board.topology(), board.generation(), board.cells()::draw, area);
  }

  private static byte[] read(
      Consumer<Raster> cells, BigInteger x, BigInteger y, int width, int height) {
    Raster raster = new Raster(x, y, 0, width, height);
    cells.accept(raster);
    return raster.samples();
  }

  /** Beyond one edge of a strip lies the strip again, so its cells are read once more, moved. */
  private void fillAroundStrip(Consumer<Raster> cells, BigInteger x, BigInteger y) {
    for (int side = -1; side <= 1; side += 2) {
      byte[] beyond =
          read(
              cells,
              x.add(BigInteger.valueOf(side < 0 ? -field.width() : field.width())),
              y.add(BigInteger.valueOf(side < 0 ? -field.height() : field.height())),
              stride,
              height + 2 * range);
      for (int at = 0; at < states.length; at++) {
        states[at] |= beyond[at];
      }
    }
  }

  /** Fills the part of the margin that lies past one side or corner of a finite field. */
  private void fillBeyond(Consumer<Raster> cells, int across, int down) {
    int columns = field.width();
    int rows = field.height();
    int left = Math.max(firstColumn - range, Math.max(-range, across * columns));
    int top = Math.max(firstRow - range, Math.max(-range, down * rows));
    int right = Math.min(Math.min(columns, firstColumn + width) + range, (across + 1) * columns);
    int bottom = Math.min(Math.min(rows, firstRow + height) + range, (down + 1) * rows);
    BoundsBuilder sources = new BoundsBuilder();
    for (int row = top; row < bottom; row++) {
      for (int column = left; column < right; column++) {
        int cell = field.cellBeyondEdge(column, row);
        sources.includeRow(cell % columns, cell / columns, 1);
      }
    }
    Box box = sources.box(BigInteger.ZERO, BigInteger.ZERO);
    if (box == null) {
      return;
    }
    int boxWidth = box.width().intValue();
    int first = box.y().intValue() * boxWidth + box.x().intValue();
    Box placed = box.translated(BigInteger.valueOf(field.left()), BigInteger.valueOf(field.top()));
    byte[] read = read(cells, placed.x(), placed.y(), boxWidth, box.height().intValue());
    for (int row = top; row < bottom; row++) {
      for (int column = left; column < right; column++) {
        int cell = field.cellBeyondEdge(column, row);
        states[at(column - firstColumn, row - firstRow)] =
            read[cell / columns * boxWidth + cell % columns - first];
      }
    }
  }

  private boolean isFlipped(int at) {
    return rule.geometry().isFlipped(at % stride + parity, at / stride);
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
    return new CellFate(
        rule, states, at(column, row), isFlipped(at(column, row)) ? -stride : stride);
  }

  /** For each cell, row by row: whether it comes alive on show, stops being so, or neither. */
  public byte[] changes() {
    byte[] changes = new byte[width * height];
    IntUnaryOperator next = rule.nextInBulk(states, stride, this::isFlipped);
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        int at = at(column, row);
        boolean shown = rule.isAlive(states[at] & 0xFF) != backgroundAlive;
        boolean shownNext = rule.isAlive(next.applyAsInt(at)) != backgroundAliveNext;
        if (shownNext != shown && onField(column, row)) {
          changes[row * width + column] = shownNext ? BIRTH : DEATH;
        }
      }
    }
    return changes;
  }
}
