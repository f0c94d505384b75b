package dev.lifeboard.engine.pattern;

import java.util.IdentityHashMap;

/**
 * Reads a pattern 32x32 cells at a time, for code that keeps cells as bits. A block is 32 row words
 * for each of its {@link StatePlanes} in turn, bit 0 being the leftmost cell.
 */
public final class Blocks {
  public static final int SIDE = 32;

  private Blocks() {}

  /** Receives a block, which it must not change, and the place of its top left cell. */
  @FunctionalInterface
  public interface Visitor {
    void block(int[] words, int left, int top);
  }

  /** How many blocks of a pattern's frame are occupied. */
  public static double count(Pattern cells) {
    return cells.root().leaves();
  }

  /** That count for each different square larger than a block: about 3 if nothing repeats. */
  public static double repetition(Pattern cells) {
    return count(cells) / Math.max(1, branches(cells.root(), new IdentityHashMap<>()));
  }

  /** Counts the different branches that have not been seen yet. */
  private static int branches(Node node, IdentityHashMap<Node, Node> seen) {
    if (node.isEmpty() || node.isLeaf() || seen.put(node, node) != null) {
      return 0;
    }
    int count = 1;
    for (int index = 0; index < 4; index++) {
      count += branches(node.quadrant(index), seen);
    }
    return count;
  }

  /** Visits the occupied blocks of a box up to 2^30 cells a side, placed from its top left cell. */
  public static void forEach(Pattern cells, Box box, Visitor visitor) {
    Node tree = cells.cropped(box).window(box.x(), box.y(), levelFor(box));
    visit(tree, 0, 0, 0, tree.leaves(), visitor);
  }

  /** Likewise for the pattern's own frame, but only from one place in their order up to another. */
  public static void forRange(Pattern cells, double from, double to, Visitor visitor) {
    visit(cells.root(), 0, 0, from, to, visitor);
  }

  private static void visit(Node node, int left, int top, double from, double to, Visitor visitor) {
    if (node.isEmpty() || to <= 0 || from >= node.leaves()) {
      return;
    }
    if (node.isLeaf()) {
      visitor.block(node.words(), left, top);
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

  /** The level of the smallest node that can cover the box. */
  static int levelFor(Box box) {
    int side = box.width().max(box.height()).intValue();
    return Math.max(Node.LEAF_LEVEL, 32 - Integer.numberOfLeadingZeros(side - 1));
  }
}
