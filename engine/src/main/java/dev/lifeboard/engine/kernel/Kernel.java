package dev.lifeboard.engine.kernel;

/**
 * Compiled circuits and the memory that they work on. Cells are bits, 32 to a word, with bit 0 the
 * leftmost; positions and distances count words.
 */
public interface Kernel {
  /** The rows in a block, which is one word wide. */
  int BLOCK_ROWS = 32;

  /** Row lengths for {@link #stepRows} are multiples of this many words. */
  int ROW_UNIT = 4;

  /**
   * Makes the memory at least this many words long, keeping its contents, and returns it. An array
   * returned earlier must not be used again: in a browser it would drop writes in silence.
   */
  int[] reserve(int words);

  /**
   * Advances rows of a grid by one generation with the first circuit. It reads one word around them
   * on every side, and may write anything to the words between one row and the next.
   *
   * @param stride from a row to the next, at least {@code words + ROW_UNIT}
   * @param planeStride from a plane to the next
   */
  void stepRows(int from, int to, int words, int rows, int stride, int planeStride);

  /**
   * Counts the cells of one or more rows that are in any state but 0. Rows are measured as for
   * {@link #stepRows}, but may be empty.
   *
   * @param unless if not 0, a cell is left out if the one this far on is in any state but 0
   */
  int count(int from, int unless, int words, int rows, int stride, int planeStride);

  /**
   * Advances consecutive 32x32 blocks in place, each laid out plane after plane. A block has no
   * neighbours, so every generation leaves one more ring of cells at its edge meaningless.
   */
  void stepBlocks(int phase, int at, int count, int generations);

  /** Copies out {@link TileLayout}, each with its borrowed rim, as consecutive blocks. */
  void gatherTiles(int list, int count, int blocks);

  /**
   * Copies the middles of consecutive blocks into tiles, and overwrites each tile's number in the
   * list with the {@link TileLayout#reach} of the cells that this changed. The tiles reached get
   * the stamp, and tile 0 may; a stamp of 0 says that it will not be looked for.
   */
  void commitTiles(int list, int count, int blocks, int stamp);
}
