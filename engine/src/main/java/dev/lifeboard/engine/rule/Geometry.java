package dev.lifeboard.engine.rule;

/** The shape of a rule's cells. It concerns drawing and picking only: storage is always square. */
public enum Geometry {
  SQUARE,
  /** Each cell touches the squares around it except those to the north-east and south-west. */
  HEXAGONAL,
  /** Triangles, which point up and down by turns along every row and column. */
  TRIANGULAR;

  /**
   * Whether a cell is a triangle that points up, and so sees its neighbourhood upside down. As in
   * Golly, columns and rows count from {@link Topology#left} and {@link Topology#top}.
   */
  public boolean isFlipped(int column, int row) {
    return this == TRIANGULAR && ((column ^ row) & 1) != 0;
  }
}
