package dev.lifeboard.client.canvas;

import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Geometry;
import java.math.BigInteger;
import java.util.Arrays;

/** The path of one drag, as cells. It joins successive points, so a fast stroke has no gaps. */
public final class Stroke {
  private final BigInteger x;
  private final BigInteger y;
  private int[] points;
  private int length;

  /** Receives a cell, counted from where the stroke began. */
  @FunctionalInterface
  public interface CellVisitor {
    void cell(int dx, int dy);
  }

  /** What a drag draws. */
  public enum Shape {
    FREEHAND,
    /** Straight from where the drag began to where it is now. */
    LINE,
    /** The outline of the box with those two corners. */
    RECTANGLE
  }

  /** A stroke of one cell. */
  public Stroke(BigInteger x, BigInteger y) {
    this(x, y, new int[2]);
  }

  /** A stroke again from its {@link #points}. */
  public Stroke(BigInteger x, BigInteger y, int[] points) {
    this.x = x;
    this.y = y;
    this.points = points;
    this.length = points.length;
  }

  public BigInteger x() {
    return x;
  }

  public BigInteger y() {
    return y;
  }

  /** The corners of the path as dx, dy pairs, counted from where it began. */
  public int[] points() {
    return Arrays.copyOf(points, length);
  }

  public void lineTo(BigInteger toX, BigInteger toY) {
    int dx = toX.subtract(x).intValue();
    int dy = toY.subtract(y).intValue();
    if (dx == points[length - 2] && dy == points[length - 1]) {
      return;
    }
    if (length == points.length) {
      points = Arrays.copyOf(points, 2 * length);
    }
    points[length++] = dx;
    points[length++] = dy;
  }

  /** Follows the drag to a cell, which for a line or a rectangle replaces the path so far. */
  public void dragTo(BigInteger toX, BigInteger toY, Shape shape) {
    if (shape != Shape.FREEHAND) {
      length = 2;
    }
    if (shape == Shape.RECTANGLE) {
      lineTo(toX, y);
      lineTo(toX, toY);
      lineTo(x, toY);
      lineTo(x, y);
    } else {
      lineTo(toX, toY);
    }
  }

  public void forEachCell(Geometry geometry, CellVisitor visitor) {
    visitor.cell(0, 0);
    for (int at = 2; at < length; at += 2) {
      int fromX = points[at - 2];
      int fromY = points[at - 1];
      double across = points[at] - fromX;
      double down = points[at + 1] - fromY;
      // Hexagons do not touch along this diagonal, so each step is across or down and never both.
      boolean stairs = geometry == Geometry.HEXAGONAL && across * down < 0;
      int steps =
          (int) (stairs ? Math.abs(across - down) : Math.max(Math.abs(across), Math.abs(down)));
      for (int step = 1; step <= steps; step++) {
        int dx = (int) Math.floor(across * step / steps + 0.5);
        int dy =
            stairs ? dx + (down < 0 ? -step : step) : (int) Math.floor(down * step / steps + 0.5);
        visitor.cell(fromX + dx, fromY + dy);
      }
    }
  }

  /** The cells that the stroke touches. */
  public Pattern shape(Geometry geometry) {
    PatternBuilder cells = new PatternBuilder();
    forEachCell(geometry, (dx, dy) -> cells.set(dx, dy, 1));
    return cells.build().translated(x, y);
  }
}
