package dev.lifeboard.engine.rule;

import dev.lifeboard.engine.message.InputException;

/**
 * The shape of a field: its size and how its edges join. It says which cell lies beyond an edge. A
 * wall or a torus with a side of 0 is a strip, which is endless in that direction and has no shift.
 *
 * @param shiftX how far a cell slides along the top and bottom edges as it crosses them
 * @param shiftY the same along the left and right edges
 */
public record Topology(Kind kind, int width, int height, int shiftX, int shiftY) {
  public static final int MAX_SIDE = 16_384;

  public static final Topology INFINITE = new Topology(Kind.INFINITE, 0, 0, 0, 0);

  /** How the edges join. */
  public enum Kind {
    INFINITE,
    WALL,
    TORUS,
    /** A Klein bottle whose top and bottom edges are twisted: {@code :Kw*,h}. */
    KLEIN_TOP,
    /** A Klein bottle whose left and right edges are twisted: {@code :Kw,h*}. */
    KLEIN_SIDE,
    CROSS_SURFACE,
    SPHERE
  }

  public Topology {
    if (kind == Kind.INFINITE) {
      width = 0;
      height = 0;
    } else if (Math.min(width, height) < (kind == Kind.WALL || kind == Kind.TORUS ? 0 : 1)
        || width + height == 0
        || Math.max(width, height) > MAX_SIDE) {
      throw new InputException("topology.size", width, height, MAX_SIDE);
    }
  }

  public static Topology torus(int width, int height) {
    return finite(Kind.TORUS, width, height);
  }

  public static Topology wall(int width, int height) {
    return finite(Kind.WALL, width, height);
  }

  /** A field that is no strip: a side of 0 is refused. */
  private static Topology finite(Kind kind, int width, int height) {
    if (width == 0 || height == 0) {
      throw new InputException("topology.size", width, height, MAX_SIDE);
    }
    return new Topology(kind, width, height, 0, 0);
  }

  /** The same field with these shifts in place of its own. */
  public Topology shifted(int alongTop, int alongSide) {
    return new Topology(kind, width, height, alongTop, alongSide);
  }

  /** The least field that the rule can run on: as in Golly, twice a wide rule's range a side. */
  public Topology widenedFor(Rule rule) {
    int least = rule.range() > 1 ? 2 * rule.range() : 1;
    int across = isBoundedX() ? Math.max(width, least) : 0;
    return new Topology(kind, across, isBoundedY() ? Math.max(height, least) : 0, shiftX, shiftY);
  }

  /** Whether it has a left and a right edge. As in Golly, a side of 0 is endless. */
  public boolean isBoundedX() {
    return width > 0;
  }

  /** Whether it has a top and a bottom edge. */
  public boolean isBoundedY() {
    return height > 0;
  }

  /** Bounded on both axes, so that it has only so many cells. */
  public boolean isFinite() {
    return isBoundedX() && isBoundedY();
  }

  /** Bounded on either axis: anything but the open plane. */
  public boolean hasEdges() {
    return isBoundedX() || isBoundedY();
  }

  /** Bounded on one axis only. */
  public boolean isStrip() {
    return isBoundedX() != isBoundedY();
  }

  /** Whether there is such a cell, counting from the first column and row. */
  public boolean contains(int column, int row) {
    return (!isBoundedX() || (column >= 0 && column < width))
        && (!isBoundedY() || (row >= 0 && row < height));
  }

  /** The x of its first column in Golly's coordinates, or 0 if there is none. */
  public int left() {
    return -(width / 2);
  }

  /** The y of its first row in Golly's coordinates, or 0 if there is none. */
  public int top() {
    return -(height / 2);
  }

  /**
   * The cell that a position up to a side's length outside a finite field reads, as {@code row *
   * width + column}, or -1 if it is always dead. Columns and rows count from the field's top left.
   */
  public int cellBeyondEdge(int column, int row) {
    int pastX = Math.floorDiv(column, width);
    int pastY = Math.floorDiv(row, height);
    int mirroredX = width - 1 - column;
    int mirroredY = height - 1 - row;
    return switch (kind) {
      case INFINITE, WALL -> -1;
      case TORUS -> wrapped(column + pastY * shiftX, row + pastX * shiftY);
      case KLEIN_TOP -> wrapped(pastY == 0 ? column : mirroredX - shiftX, row);
      case KLEIN_SIDE -> wrapped(column, pastX == 0 ? row : mirroredY - shiftY);
      case CROSS_SURFACE -> wrapped(pastY == 0 ? column : mirroredX, pastX == 0 ? row : mirroredY);
      case SPHERE ->
          pastX != 0 && pastY != 0
              ? wrapped(mirroredX, mirroredY)
              : pastX == 0 ? wrapped(mirroredY, column) : wrapped(row, mirroredX);
    };
  }

  private int wrapped(int column, int row) {
    return Math.floorMod(row, height) * width + Math.floorMod(column, width);
  }
}
