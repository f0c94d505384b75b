package dev.lifeboard.engine.kernel;

/**
 * How tiles lie in a kernel's memory. Tile n starts at word n times {@link #words}: a header, then
 * a block in which only the middle 28x28 cells are the tile's own. The rim around them is kept
 * zero, and is borrowed from the neighbours for a step: just enough for two generations.
 *
 * <p>The header starts with the numbers of the nine tiles around and including this one, column by
 * column: NW, W, SW, N, itself, S, NE, E, SE. Sets of them are bits in that order.
 */
public final class TileLayout {
  public static final int RIM = 2;
  public static final int SIDE = Kernel.BLOCK_ROWS - 2 * RIM;

  /** The bits of a row that are the tile's own. */
  public static final int INSIDE = ((1 << SIDE) - 1) << RIM;

  public static final int LINKS = 9;
  public static final int SELF = 4;

  /** The header word that {@link Kernel#commitTiles} stamps. */
  public static final int STAMP = LINKS;

  /** The links, the stamp, and words that are the caller's. A plain tile is three cache lines. */
  public static final int HEADER = 16;

  public static final int WEST_EDGE = 0b11 << RIM;
  public static final int EAST_EDGE = 0b11 << SIDE;

  private TileLayout() {}

  public static int words(int planes) {
    return HEADER + planes * Kernel.BLOCK_ROWS;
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
