package dev.lifeboard.engine.rule;

/**
 * The shape of a rule's cells. It concerns drawing and picking only: storage is always square.
 * Lengths are in columns, the distance between the middles of two cells of a row.
 */
public enum Geometry {
  SQUARE(0, 1, 0, 0),
  /** Each cell touches the squares around it except those to the north-east and south-west. */
  HEXAGONAL(0.5, Math.sqrt(3) / 2, 1.0 / 6, 1.0 / 6),
  /** Triangles, which point down and, where flipped, up by turns along every row and column. */
  TRIANGULAR(0, Math.sqrt(3), 0.5, 0);

  /** How far each row lies to the left of the one above. */
  public final double shear;

  public final double rowHeight;

  /** How far a cell reaches out of its square of storage, in columns and in rows. */
  public final double overhangX;

  public final double overhangY;

  Geometry(double shear, double rowHeight, double overhangX, double overhangY) {
    this.shear = shear;
    this.rowHeight = rowHeight;
    this.overhangX = overhangX;
    this.overhangY = overhangY;
  }

  /**
   * Whether a cell is a triangle that points up, and so sees its neighbourhood upside down. As in
   * Golly, columns and rows count from {@link Topology#left} and {@link Topology#top}.
   */
  public boolean isFlipped(int column, int row) {
    return this == TRIANGULAR && ((column ^ row) & 1) != 0;
  }

  /** How wide a box of cells is once drawn. */
  public double width(double columns, double rows) {
    return columns + 2 * overhangX + (shear == 0 ? 0 : shear * (rows + 2 * overhangY));
  }

  public double height(double rows) {
    return (rows + 2 * overhangY) * rowHeight;
  }

  /** A cell's corners in order round it, as pairs of x and y from the middle of its square. */
  public double[] corners(boolean flipped) {
    double y = flipped ? -rowHeight / 2 : rowHeight / 2;
    if (this == HEXAGONAL) {
      y = rowHeight / 3;
      return new double[] {-0.5, -y, 0, -2 * y, 0.5, -y, 0.5, y, 0, 2 * y, -0.5, y};
    }
    return this == TRIANGULAR
        ? new double[] {-1, -y, 1, -y, 0, y}
        : new double[] {-0.5, -y, 0.5, -y, 0.5, y, -0.5, y};
  }

  /**
   * Which cell covers a point of a square of storage, as columns and rows from that square's own.
   * The point is given in columns and rows from the square's middle.
   */
  public int[] cellCovering(double x, double y, boolean flipped) {
    double across = 2 * x - y;
    double down = 2 * y - x;
    if (this == HEXAGONAL && Math.abs(down) > Math.max(1, Math.abs(across))) {
      return new int[] {0, down > 0 ? 1 : -1};
    }
    boolean beside =
        this == HEXAGONAL
            ? Math.abs(across) > 1
            : this == TRIANGULAR && Math.abs(x) > 0.5 + (flipped ? y : -y);
    return new int[] {beside ? (x > 0 ? 1 : -1) : 0, 0};
  }
}
