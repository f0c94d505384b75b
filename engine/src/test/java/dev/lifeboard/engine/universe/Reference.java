package dev.lifeboard.engine.universe;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.Arrays;

/** The obvious way to run a board, a cell at a time, against which every fast way is checked. */
public final class Reference {
  private Reference() {}

  public static Board advance(Board board, int generations) {
    Board later = board.withGeneration(board.generation().add(BigInteger.valueOf(generations)));
    Box bounds = board.cells().bounds();
    Box extent = board.extent();
    if (extent == null) {
      return later;
    }
    Box area = grown(extent, generations * board.rule().range()).spanning(board.topology());
    int width = area.width().intValueExact();
    byte[] cells = new byte[width * area.height().intValueExact()];
    if (bounds != null) {
      int left = bounds.x().subtract(area.x()).intValueExact();
      int top = bounds.y().subtract(area.y()).intValueExact();
      byte[] start = cells;
      board
          .cells()
          .forEachRun(
              (x, y, length, state) -> {
                int at = (top + y) * width + left + x;
                Arrays.fill(start, at, at + length, (byte) state);
              });
    }
    for (int done = 0; done < generations; done++) {
      cells = step(board, board.generation().add(BigInteger.valueOf(done)), cells, area);
    }
    PatternBuilder builder = new PatternBuilder();
    for (int at = 0; at < cells.length; at++) {
      builder.set(at % width, at / width, cells[at] & 0xFF);
    }
    return later.withCells(builder.build().translated(area.x(), area.y()));
  }

  private static Box grown(Box box, int margin) {
    BigInteger by = BigInteger.valueOf(margin);
    return new Box(
        box.x().subtract(by),
        box.y().subtract(by),
        box.width().add(by).add(by),
        box.height().add(by).add(by));
  }

  private static byte[] step(Board board, BigInteger generation, byte[] cells, Box area) {
    Rule rule = board.rule();
    Topology field = board.topology();
    // Where space is endless, a stored cell is one that differs from the background.
    int backgroundNow = board.background().isAliveAt(generation) ? 1 : 0;
    int backgroundNext = board.background().isAliveAt(generation.add(BigInteger.ONE)) ? 1 : 0;
    int width = area.width().intValue();
    int height = cells.length / width;
    int range = rule.range();
    int stride = width + 2 * range;
    byte[] padded = new byte[stride * (height + 2 * range)];
    for (int at = 0; at < padded.length; at++) {
      int cell = cellAt(field, at % stride - range, at / stride - range, width, height);
      padded[at] = (byte) ((cell < 0 ? 0 : cells[cell]) ^ backgroundNow);
    }
    int firstColumn = area.x().intValue() - field.left();
    int firstRow = area.y().intValue() - field.top();
    Geometry geometry = rule.geometry();
    byte[] next = new byte[cells.length];
    for (int at = 0; at < cells.length; at++) {
      int x = at % width;
      int y = at / width;
      int down = geometry.isFlipped(firstColumn + x, firstRow + y) ? -stride : stride;
      next[at] =
          (byte) (rule.next(padded, (y + range) * stride + x + range, down) ^ backgroundNext);
    }
    return next;
  }

  /** The cell that a position in or near the area reads, or -1 for the background. */
  private static int cellAt(Topology field, int column, int row, int width, int height) {
    boolean wraps = field.isStrip() && field.kind() == Topology.Kind.TORUS;
    int x = wraps && field.isBoundedX() ? Math.floorMod(column, width) : column;
    int y = wraps && field.isBoundedY() ? Math.floorMod(row, height) : row;
    if (x >= 0 && y >= 0 && x < width && y < height) {
      return y * width + x;
    }
    return field.isFinite() ? field.cellBeyondEdge(x, y) : -1;
  }
}
