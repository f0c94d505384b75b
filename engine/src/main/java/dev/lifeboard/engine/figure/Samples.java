package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Rule;
import java.math.BigInteger;
import java.util.function.Consumer;

/**
 * The cells that a panel shows, as so many samples of 2^shrink cells a side from the cell (x, y).
 */
record Samples(BigInteger x, BigInteger y, int shrink, int columns, int rows) {
  Raster emptyRaster() {
    return new Raster(x, y, shrink, columns, rows);
  }

  Box area() {
    return new Box(
        x,
        y,
        BigInteger.valueOf(columns).shiftLeft(shrink),
        BigInteger.valueOf(rows).shiftLeft(shrink));
  }

  /** The samples of a board, which draws itself onto each raster that it is given. */
  byte[] of(Rule rule, Consumer<Raster> board) {
    Raster raster = emptyRaster();
    raster.drawMarked(rule, board);
    return raster.samples();
  }
}
