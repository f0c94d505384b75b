package dev.lifeboard.engine.kernel.circuit;

/** An operation on two words of cells. Constants ignore their operands. */
public enum Op {
  ZERO,
  ONES,
  AND,
  OR,
  XOR,
  /** The first operand and not the second. */
  AND_NOT,
  /** Each cell's west neighbour, given the word before. Circuits take this as an input. */
  WEST,
  /** Each cell's east neighbour, given the word after. Likewise. */
  EAST;

  public int apply(int a, int b) {
    return switch (this) {
      case ZERO -> 0;
      case ONES -> -1;
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
      case AND_NOT -> a & ~b;
      case WEST -> a << 1 | b >>> 31;
      case EAST -> a >>> 1 | b << 31;
    };
  }
}
