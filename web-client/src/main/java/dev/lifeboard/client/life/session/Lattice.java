package dev.lifeboard.client.life.session;

import dev.lifeboard.client.editor.Clip;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.pattern.Transform;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.Objects;

/** The moves and turns that keep a piece's shape among a board's squares, hexagons or triangles. */
public record Lattice(Geometry geometry, Topology field) {
  /** Hexagons and triangles are turned one by one. */
  private static final int MOST_CELLS = 2_000_000;

  private static final int LONGEST_SIDE = 100_000_000;

  /** A piece of this field at the origin of the plane, or next to it. */
  public Clip lifted(Clip piece) {
    boolean flipped = isFlipped(piece.box().x(), piece.box().y());
    return piece.at(flipped ? BigInteger.ONE : BigInteger.ZERO, BigInteger.ZERO);
  }

  /** A piece of the plane with its corner at this cell of the field, or at the next. */
  public Clip landed(Clip piece, BigInteger x, BigInteger y) {
    boolean flips = isFlipped(x.subtract(piece.box().x()), y.subtract(piece.box().y()));
    return piece.at(flips ? x.add(BigInteger.ONE) : x, y);
  }

  /** The cell in the middle of a box, or the next if that is a triangle that points up. */
  public Box pivotOf(Box box) {
    BigInteger x = box.x().add(box.width().shiftRight(1));
    BigInteger y = box.y().add(box.height().shiftRight(1));
    return Box.of(isFlipped(x, y) ? 1 : 0, 0, 1, 1).translated(x, y);
  }

  /**
   * Squares make a quarter turn. Hexagons make a sixth about the pivot, and triangles about its
   * lowest corner. Their box has no such image, so it closes round the cells.
   */
  public Clip turned(Clip piece, Transform turn, Box pivot) {
    if (geometry == Geometry.SQUARE) {
      return piece.turned(turn);
    }
    Box from = piece.cells().bounds();
    if (from == null) {
      return piece;
    }
    Box reach = from.union(pivot);
    if (piece.cells().roughPopulation() > MOST_CELLS
        || reach.width().max(reach.height()).doubleValue() > LONGEST_SIDE) {
      throw new InputException(
          "editing.tooLargeToTurn",
          BigInteger.valueOf(MOST_CELLS),
          BigInteger.valueOf(LONGEST_SIDE));
    }
    int left = from.x().subtract(pivot.x()).intValue();
    int top = from.y().subtract(pivot.y()).intValue();
    PatternBuilder image = new PatternBuilder();
    piece
        .cells()
        .forEachRun(
            (column, row, length, state) -> {
              for (int at = 0; at < length; at++) {
                addTurned(image, left + column + at, top + row, state, turn);
              }
            });
    Pattern cells = image.build().translated(pivot.x(), pivot.y());
    return new Clip(Objects.requireNonNull(cells.bounds()), cells);
  }

  /** A cell's middle is at (u, v / √3) from the centre of the turn, where u and v are whole. */
  private void addTurned(PatternBuilder image, int x, int y, int state, Transform turn) {
    boolean hexagons = geometry == Geometry.HEXAGONAL;
    int u = hexagons ? 2 * x - y : x;
    int v = hexagons ? 3 * y : 3 * y - (geometry.isFlipped(x, y) ? 1 : 2);
    int[] to =
        switch (turn) {
          case CLOCKWISE -> new int[] {(u - v) / 2, (v + 3 * u) / 2};
          case ANTICLOCKWISE -> new int[] {(u + v) / 2, (v - 3 * u) / 2};
          case LEFT_RIGHT -> new int[] {-u, v};
          case TOP_BOTTOM -> new int[] {u, -v};
        };
    int row = Math.floorDiv(to[1] + 2, 3);
    image.set(hexagons ? (to[0] + row) / 2 : to[0], row, state);
  }

  private boolean isFlipped(BigInteger x, BigInteger y) {
    return geometry.isFlipped(x.intValue() - field.left(), y.intValue() - field.top());
  }
}
