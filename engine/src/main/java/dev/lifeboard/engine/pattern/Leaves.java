package dev.lifeboard.engine.pattern;

import java.math.BigInteger;

/** Goes between a tree and its leaves laid out on a grid. */
public final class Leaves {
  private Leaves() {}

  /** Gives the leaf whose top left cell is this far from the rectangle's. */
  @FunctionalInterface
  public interface Source {
    Node leafAt(int left, int top);
  }

  /** Asks for each leaf once, in reading order; (x, y) is the rectangle's top left cell. */
  public static Pattern grid(int width, int height, BigInteger x, BigInteger y, Source source) {
    int columns = (width + Node.LEAF_SIDE - 1) / Node.LEAF_SIDE;
    Node[][] leaves = new Node[(height + Node.LEAF_SIDE - 1) / Node.LEAF_SIDE][columns];
    for (int row = 0; row < leaves.length; row++) {
      for (int column = 0; column < columns; column++) {
        leaves[row][column] = source.leafAt(column * Node.LEAF_SIDE, row * Node.LEAF_SIDE);
      }
    }
    return Pattern.of(tree(leaves, 0, 0, levelFor(Math.max(width, height))), x, y);
  }

  /** Receives a leaf and how far its top left cell is from the tree's. */
  @FunctionalInterface
  public interface Visitor {
    void leaf(Node leaf, int left, int top);
  }

  /** Visits every occupied leaf of a tree of level 30 or less, as often as it occurs. */
  public static void forEach(Node tree, Visitor visitor) {
    forRange(tree, 0, tree.leaves(), visitor);
  }

  /** Likewise, but only those from one place in that order up to another. */
  public static void forRange(Node tree, double from, double to, Visitor visitor) {
    visit(tree, 0, 0, from, to, visitor);
  }

  private static void visit(Node node, int left, int top, double from, double to, Visitor visitor) {
    if (node.isEmpty() || to <= 0 || from >= node.leaves()) {
      return;
    }
    if (node.isLeaf()) {
      visitor.leaf(node, left, top);
      return;
    }
    int half = 1 << (node.level() - 1);
    double passed = 0;
    for (int index = 0; index < 4; index++) {
      Node part = node.quadrant(index);
      int x = left + (index & 1) * half;
      visit(part, x, top + (index >> 1) * half, from - passed, to - passed, visitor);
      passed += part.leaves();
    }
  }

  /** The level of the smallest node with at least this many cells a side. */
  public static int levelFor(int side) {
    return Math.max(Node.LEAF_LEVEL, 32 - Integer.numberOfLeadingZeros(side - 1));
  }

  private static Node tree(Node[][] leaves, int column, int row, int level) {
    if (row >= leaves.length || column >= leaves[0].length) {
      return Node.empty(level);
    }
    if (level == Node.LEAF_LEVEL) {
      return leaves[row][column];
    }
    int half = 1 << (level - 1 - Node.LEAF_LEVEL);
    return Node.branch(
        tree(leaves, column, row, level - 1),
        tree(leaves, column + half, row, level - 1),
        tree(leaves, column, row + half, level - 1),
        tree(leaves, column + half, row + half, level - 1));
  }
}
