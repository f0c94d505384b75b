package dev.lifeboard.engine.rule;

import dev.lifeboard.engine.message.InputException;

/**
 * The shape of a field: its size and how its edges join. It says which cell lies beyond an edge.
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
    } else if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
      throw new InputException("topology.size", width, height, MAX_SIDE);
    }
  }

  public static Topology torus(int width, int height) {
    return new Topology(Kind.TORUS, width, height, 0, 0);
  }

  public static Topology wall(int width, int height) {
    return new Topology(Kind.WALL, width, height, 0, 0);
  }

  /** The same field with these shifts in place of its own. */
  public Topology shifted(int alongTop, int alongSide) {
    return new Topology(kind, width, height, alongTop, alongSide);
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
   * The cell that a position one step outside a finite field reads, as {@code row * width +
   * column}, or -1 if it is always dead. Columns and rows count from the field's top left.
   */
  public int cellBeyondEdge(int column, int row) {
    int pastX = Math.floorDiv(column, width);
    int pastY = Math.floorDiv(row, height);
    boolean corner = pastX != 0 && pastY != 0;
    return switch (kind) {
      case INFINITE, WALL -> -1;
      case TORUS -> wrapped(column + pastY * shiftX, row + pastX * shiftY);
      case KLEIN_TOP -> wrapped(pastY == 0 ? column : width - 1 - shiftX - column, row);
      case KLEIN_SIDE -> wrapped(column, pastX == 0 ? row : height - 1 - shiftY - row);
      case CROSS_SURFACE ->
          corner
              ? wrapped(column - pastX, row - pastY)
              : wrapped(
                  pastY == 0 ? column : width - 1 - column, pastX == 0 ? row : height - 1 - row);
      case SPHERE ->
          corner ? wrapped(column - pastX, row - pastY) : wrapped(row - pastY, column - pastX);
    };
  }

  private int wrapped(int column, int row) {
    return Math.floorMod(row, height) * width + Math.floorMod(column, width);
  }
}
