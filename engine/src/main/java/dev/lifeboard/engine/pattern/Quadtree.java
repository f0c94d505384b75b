package dev.lifeboard.engine.pattern;

import java.math.BigInteger;

/**
 * The one way between a pattern and its tree. It is for code that would be too slow or too large
 * without shared nodes: macrocell files, HashLife and packing. Anything else uses {@link Pattern}
 * or {@link Blocks}.
 */
public final class Quadtree {
  private Quadtree() {}

  /** The node that covers the pattern's {@link Pattern#frame}. */
  public static Node root(Pattern cells) {
    return cells.root();
  }

  /** The cells of a node with its top left corner at (x, y). */
  public static Pattern pattern(Node root, BigInteger x, BigInteger y) {
    return Pattern.of(root, x, y);
  }

  /** The square of 2^level cells a side whose top left cell is (left, top), wherever that is. */
  public static Node window(Pattern cells, BigInteger left, BigInteger top, int level) {
    return cells.window(left, top, level);
  }
}
