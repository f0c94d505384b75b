package dev.lifeboard.engine.kernel;

/**
 * The code that a back end made from a rule's circuits, for each shape in which cells are kept.
 * Cells are bits, 32 to a word, with bit 0 the leftmost; positions and distances count words. A
 * phase is the number of the circuit for the first generation, and a thread is as {@link
 * Routine#run} has it.
 */
public interface Stepper {
  /** Every layout leaves this word of the memory free, to say where a stepper's own data is. */
  int DATA = 15;

  /** The width of a patch in words. Rows are a whole number of patches wide. */
  int PATCH_WORDS = 4;

  int PATCH_ROWS = 16;

  /** So few tiles that their headers are still in the cache afterwards. */
  int MAX_TILES = 64;

  /** The words of one plane of a 16x16 leaf: word j has row j below, and row j+8 above, bit 16. */
  int LEAF_WORDS = 8;

  /**
   * Advances rows of a grid by one generation. It reads one word around them on every side, and may
   * write anything to the words between one row and the next.
   *
   * @param stride from a row to the next, at least {@code words + PATCH_WORDS}
   * @param planeStride from a plane to the next
   */
  void stepRows(
      int[] memory, int from, int to, int words, int rows, int stride, int planeStride, int thread);

  /**
   * Likewise for one patch, of up to {@link #PATCH_ROWS}, but writing nothing beside it.
   *
   * @param changes receives three rows of the patch's width: the columns in which the result
   *     differs from what it overwrote in the first row, in any row, and in the last row
   */
  void stepPatch(
      int[] memory,
      int from,
      int to,
      int rows,
      int stride,
      int planeStride,
      int changes,
      int thread);

  /**
   * Advances up to {@link #MAX_TILES} tiles by one or two generations, as {@link TileLayout}
   * describes.
   *
   * @param list where their numbers are
   * @param reaches receives for each the {@link TileLayout#reach} of the cells that changed
   * @param from how far into every tile the copy to read is
   * @param to how far into every tile the copy to write is
   */
  void stepTiles(
      int[] memory,
      int list,
      int count,
      int reaches,
      int from,
      int to,
      int phase,
      int generations,
      int thread);

  /**
   * Gives the middle 16x16 cells of a square of four leaves, 0 to 8 generations on.
   *
   * @param square for each plane in turn, where its NW, NE, SW and SE leaves are
   * @param to receives a leaf for each plane
   */
  void stepLeaves(int[] memory, int square, int to, int phase, int generations);
}
