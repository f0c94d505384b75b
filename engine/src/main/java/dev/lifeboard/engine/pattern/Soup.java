package dev.lifeboard.engine.pattern;

/** Fills a rectangle at random. The same size, seed and density give the same cells, for ever. */
public final class Soup {
  private Soup() {}

  /** A soup that lies where a finite field of this size does; density is from 0 to 100. */
  public static Pattern of(int width, int height, long seed, double percent) {
    SeededRandom random = new SeededRandom(seed);
    BlockGrid grid = new BlockGrid(Box.of(-(width / 2), -(height / 2), width, height));
    while (!grid.isFull()) {
      int[] words = new int[Blocks.SIDE];
      int columns = -1 >>> Math.max(0, grid.nextLeft() + Blocks.SIDE - width);
      int rows = Math.min(Blocks.SIDE, height - grid.nextTop());
      for (int y = 0; y < rows; y++) {
        words[y] = random.nextBits(percent / 100) & columns;
      }
      grid.add(words);
    }
    return grid.build();
  }
}
