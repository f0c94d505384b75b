package dev.lifeboard.engine.pattern;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** Cuts a square out of a tree at any offset, shifting each different neighbourhood only once. */
final class SquareCutter {
  private final BigInteger dx;
  private final BigInteger dy;
  private final int alignedLevel;
  private final Map<Quad, Node> done = new HashMap<>();
  private final NodePool pool = new NodePool();

  private SquareCutter(BigInteger dx, BigInteger dy) {
    this.dx = dx;
    this.dy = dy;
    this.alignedLevel = Math.min(alignment(dx), alignment(dy));
  }

  /** The square of this level whose top left lies at (dx, dy) from the top left of the root. */
  static Node cut(Node root, BigInteger dx, BigInteger dy, int level) {
    Node tree = root;
    while (tree.level() < level) {
      Node empty = Node.empty(tree.level());
      tree = Node.branch(tree, empty, empty, empty);
    }
    if (dx.bitLength() > tree.level() || dy.bitLength() > tree.level()) {
      return Node.empty(level);
    }
    // A negative offset starts in the empty square before the tree.
    int treeAt = (dx.signum() < 0 ? 1 : 0) + (dy.signum() < 0 ? 2 : 0);
    Node empty = Node.empty(tree.level());
    Quad around =
        new Quad(
            treeAt == 0 ? tree : empty,
            treeAt == 1 ? tree : empty,
            treeAt == 2 ? tree : empty,
            treeAt == 3 ? tree : empty);
    for (int bit = tree.level() - 1; bit >= level; bit--) {
      around = around.inner(dx.testBit(bit) ? 1 : 0, dy.testBit(bit) ? 1 : 0);
    }
    return new SquareCutter(dx, dy).shifted(around);
  }

  private static int alignment(BigInteger offset) {
    return offset.signum() == 0 ? Integer.MAX_VALUE : offset.getLowestSetBit();
  }

  private Node shifted(Quad around) {
    int level = around.nw().level();
    if (level <= alignedLevel || around.isEmpty()) {
      return around.nw();
    }
    Node result = done.get(around);
    if (result == null) {
      result = level == Node.LEAF_LEVEL ? shiftedLeaf(around) : shiftedBranch(around, level - 1);
      done.put(around, result);
    }
    return result;
  }

  private Node shiftedBranch(Quad around, int bit) {
    int column = dx.testBit(bit) ? 1 : 0;
    int row = dy.testBit(bit) ? 1 : 0;
    return pool.branch(
        shifted(around.inner(column, row)),
        shifted(around.inner(column + 1, row)),
        shifted(around.inner(column, row + 1)),
        shifted(around.inner(column + 1, row + 1)));
  }

  private Node shiftedLeaf(Quad around) {
    int right = dx.intValue() & 31;
    int down = dy.intValue() & 31;
    int planes = around.joined().planes();
    int[] words = new int[planes * 32];
    for (int plane = 0; plane < planes; plane++) {
      for (int y = down; y < down + 32; y++) {
        int west = (y < 32 ? around.nw() : around.sw()).row(plane, y & 31);
        int east = (y < 32 ? around.ne() : around.se()).row(plane, y & 31);
        words[plane * 32 + y - down] = west >>> right | east << 1 << (31 - right);
      }
    }
    return pool.leaf(words);
  }
}
