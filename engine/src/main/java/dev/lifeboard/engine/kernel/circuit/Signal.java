package dev.lifeboard.engine.kernel.circuit;

/** One wire of a circuit. Its operands are the numbers of earlier wires. */
sealed interface Signal {
  /**
   * One plane of a cell of a row: column 0 is the west neighbour, 1 the cell, 2 the east neighbour.
   */
  record Cell(int column, int plane) implements Signal {}

  /** A row-stage wire as it is in one row: 0 above the cell, 1 level with it, 2 below. */
  record Tap(int row, int wire) implements Signal {}

  /** The cell's bit in one of the planes above plane 0. */
  record Own(int plane) implements Signal {}

  /** All zeros or all ones. */
  record Constant(Op op) implements Signal {}

  /** An operation on two wires, both of the row stage or both not. */
  record Gate(Op op, int a, int b, boolean rowStage) implements Signal {}

  default boolean rowStage() {
    return this instanceof Cell;
  }
}
