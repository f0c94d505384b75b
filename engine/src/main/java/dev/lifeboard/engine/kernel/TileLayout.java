package dev.lifeboard.engine.kernel;

/**
 * How tiles lie in a kernel's memory. A tile is a header and two copies of its cells: a round reads
 * one copy of every tile and writes the other.
 *
 * <p>A copy is 32 rows of one word for each plane, of which only the middle 28x28 cells are the
 * tile's own. The rim around them is kept zero, and is borrowed from the neighbours for a step:
 * just enough for two generations. The rows are in the order of {@link Kernel#tileWordOf}.
 *
 * <p>The header starts with the numbers of the nine tiles around and including this one, column by
 * column: NW, W, SW, N, itself, S, NE, E, SE. Sets of them are bits in that order.
 */
public final class TileLayout {
  public static final int ROWS = 32;
  public static final int RIM = 2;
  public static final int SIDE = ROWS - 2 * RIM;

  /** The bits of a row that are the tile's own. */
  public static final int INSIDE = ((1 << SIDE) - 1) << RIM;

  public static final int LINKS = 9;
  public static final int SELF = 4;

  /** The links, and words that are the caller's. It is one cache line. */
  public static final int HEADER = 16;

  /** Where tile 0 starts. The words before it are the caller's. */
  public static final int FIRST = 16;

  public static final int WEST_EDGE = 0b11 << RIM;
  public static final int EAST_EDGE = 0b11 << SIDE;

  private TileLayout() {}

  /** The length of a tile. */
  public static int words(int planes) {
    return HEADER + 2 * planes * ROWS;
  }

  /**
   * The tiles that can see any of some cells, given as the columns that they take up in the top two
   * rows, in all rows and in the bottom two.
   */
  public static int reach(int top, int all, int bottom) {
    return seenBy(top) | seenBy(all) << 1 | seenBy(bottom) << 2;
  }

  /** Free of branches, which chaos would mispredict. */
  private static int seenBy(int columns) {
    return -(columns & WEST_EDGE) >>> 31
        | -columns >>> 31 << 3
        | -(columns & EAST_EDGE) >>> 31 << 6;
  }
}
