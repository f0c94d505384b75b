package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.analysis.Motion;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * An upright rectangle of a board as it is drawn. Its sides are in columns from the corner of the
 * cell (x, y), so that it is exact however far out that lies.
 *
 * @param coarseness above 0 only if a double could not hold its sides, which then count columns in
 *     this power of two
 */
record Region(
    Geometry geometry,
    int coarseness,
    BigInteger x,
    BigInteger y,
    double left,
    double top,
    double right,
    double bottom) {
  private static final int MOST_PLAIN_BITS = 900;
  private static final int COARSE = 200;
  private static final int MOST_CELLS_MEASURED = 200_000;

  static Region of(Box box, Geometry geometry) {
    int coarseness = box.width().max(box.height()).bitLength() > MOST_PLAIN_BITS ? COARSE : 0;
    double columns = Raster.samplesFor(box.width(), coarseness).doubleValue();
    double rows = Raster.samplesFor(box.height(), coarseness).doubleValue();
    boolean sheared = geometry.shear > 0;
    return new Region(
        geometry,
        coarseness,
        box.x(),
        box.y(),
        sheared ? -geometry.shear * (rows - 0.5) : -geometry.overhangX,
        -geometry.overhangY * geometry.rowHeight,
        columns + (sheared ? -geometry.shear / 2 : geometry.overhangX),
        (rows + geometry.overhangY) * geometry.rowHeight);
  }

  /** Around a board's field where that is bounded, and its cells where it is not; null if empty. */
  static @Nullable Region around(Board board) {
    Box extent = board.extent();
    if (extent == null) {
      return null;
    }
    Geometry geometry = board.rule().geometry();
    Region box = of(extent, geometry);
    if (geometry.shear == 0
        || board.topology().hasEdges()
        || Math.max(board.cells().roughPopulation(), box.longestSide()) > MOST_CELLS_MEASURED) {
      return box;
    }
    // The box of hexagons is a parallelogram, whose far corners are usually empty.
    double[] sides = {box.right, box.left};
    board
        .cells()
        .forEachRun(
            (column, row, length, state) -> {
              double start = column - geometry.shear * (row + 0.5);
              sides[0] = Math.min(sides[0], start);
              sides[1] = Math.max(sides[1], start + length);
            });
    return box.withSides(sides[0], box.top, sides[1], box.bottom);
  }

  /** The same for a running board, whose marks it leaves out unless its cells are hexagons. */
  static @Nullable Region around(Universe universe) {
    Geometry geometry = universe.rule().geometry();
    if (geometry.shear > 0) {
      return around(universe.snapshot());
    }
    Box bounds = universe.bounds();
    return bounds == null ? null : of(bounds.spanning(universe.topology()), geometry);
  }

  /** As {@link #around(Board)}, with a few cells of the field for an empty board. */
  static Region showing(Board board) {
    Region around = around(board);
    return around != null
        ? around
        : of(Box.of(-3, -3, 6, 6).spanning(board.topology()), board.rule().geometry());
  }

  double width() {
    return right - left;
  }

  double height() {
    return bottom - top;
  }

  double longestSide() {
    return Math.max(width(), height());
  }

  /** How far across a point lies that is so many columns and rows from the corner of a cell. */
  double across(BigInteger cellX, BigInteger cellY, double columns, double rows) {
    return cellX.subtract(x).shiftRight(coarseness).doubleValue()
        + columns
        - geometry.shear * (cellY.subtract(y).shiftRight(coarseness).doubleValue() + rows);
  }

  double down(BigInteger cellY, double rows) {
    return (cellY.subtract(y).shiftRight(coarseness).doubleValue() + rows) * geometry.rowHeight;
  }

  Region union(@Nullable Region other) {
    if (other == null) {
      return this;
    }
    if (other.coarseness > coarseness) {
      return other.union(this);
    }
    double across = across(other.x, other.y, 0, 0);
    double down = down(other.y, 0);
    double unit = other.coarseness == coarseness ? 1 : 0;
    return including(across + unit * other.left, down + unit * other.top)
        .including(across + unit * other.right, down + unit * other.bottom);
  }

  Region including(double across, double down) {
    return withSides(
        Math.min(left, across),
        Math.min(top, down),
        Math.max(right, across),
        Math.max(bottom, down));
  }

  /** The part that lies within another region, which measures from the same cell. */
  Region within(Region other) {
    return withSides(
        Math.max(left, other.left),
        Math.max(top, other.top),
        Math.min(right, other.right),
        Math.min(bottom, other.bottom));
  }

  Region grown(double across, double down) {
    return withSides(left - across, top - down, right + across, bottom + down);
  }

  /** With room on each side where the field has no edge: a cell, or more if cells are tiny. */
  Region padded(Topology field) {
    double room = Math.max(1, Math.floor(longestSide() / 100));
    return grown(field.isBoundedX() ? 0 : room, field.isBoundedY() ? 0 : room * geometry.rowHeight)
        .rounded();
  }

  /** Grown to whole columns and rows, unless the rows are sheared. */
  Region rounded() {
    double row = geometry.rowHeight;
    double tolerance = 1e-6;
    return geometry.shear > 0
        ? this
        : withSides(
            Math.floor(left + geometry.overhangX + tolerance) - geometry.overhangX,
            Math.floor(top / row + tolerance) * row,
            Math.ceil(right - geometry.overhangX - tolerance) + geometry.overhangX,
            Math.ceil(bottom / row - tolerance) * row);
  }

  /** As large as another that is no smaller, around the same middle to the nearest cell. */
  Region sizedAs(double width, double height) {
    double start = left - Math.floor((width - width()) / 2);
    double row = geometry.rowHeight;
    double upper = top - Math.floor((height - height()) / 2 / row) * row;
    return withSides(start, upper, start + width, upper + height);
  }

  /** Carried along by a motion for so many generations, which may be negative. */
  Region moved(Motion motion, BigInteger generations) {
    BigInteger period = BigInteger.valueOf(motion.period());
    BigInteger rest = generations.mod(period);
    BigInteger laps = generations.subtract(rest).divide(period);
    double share = rest.doubleValue() / motion.period();
    double across = share * (motion.dx() - geometry.shear * motion.dy());
    double down = share * motion.dy() * geometry.rowHeight;
    return new Region(
        geometry,
        coarseness,
        x.add(laps.multiply(BigInteger.valueOf(motion.dx()))),
        y.add(laps.multiply(BigInteger.valueOf(motion.dy()))),
        left + across,
        top + down,
        right + across,
        bottom + down);
  }

  private Region withSides(double newLeft, double newTop, double newRight, double newBottom) {
    return new Region(geometry, coarseness, x, y, newLeft, newTop, newRight, newBottom);
  }
}
