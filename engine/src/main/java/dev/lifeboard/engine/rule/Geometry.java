package dev.lifeboard.engine.rule;

/** The shape of a rule's cells. It concerns drawing and picking only: storage is always square. */
public enum Geometry {
  SQUARE,
  /** Each cell touches the squares around it except those to the north-east and south-west. */
  HEXAGONAL,
  /** Triangles, which point up and down by turns along every row and column. */
  TRIANGULAR;

  /** Whether the cell at these coordinates sees its neighbourhood upside down. */
  public boolean isFlipped(int x, int y) {
    return this == TRIANGULAR && ((x ^ y) & 1) != 0;
  }
}
