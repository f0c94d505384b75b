package dev.lifeboard.engine.algorithm.common;

/** Reads cells that lie in a kernel's memory as several planes. */
public final class BitPlanes {
  private BitPlanes() {}

  /**
   * The cells of a word that are in any state but 0; all planes together take {@code span} words.
   */
  public static int occupied(int[] memory, int at, int span, int planeStride) {
    int bits = memory[at];
    for (int plane = planeStride; plane < span; plane += planeStride) {
      bits |= memory[at + plane];
    }
    return bits;
  }
}
