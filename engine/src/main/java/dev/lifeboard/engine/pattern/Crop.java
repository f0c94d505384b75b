package dev.lifeboard.engine.pattern;

import java.math.BigInteger;

/** Empties one side of a straight line through a tree; four such cuts crop it to a box. */
final class Crop extends Rewrite {
  private final BigInteger line;
  private final boolean vertical;
  private final boolean keepBefore;

  private Crop(BigInteger line, boolean vertical, boolean keepBefore) {
    this.line = line;
    this.vertical = vertical;
    this.keepBefore = keepBefore;
  }

  /** The box is counted from the root's top left corner. */
  static Node to(Node root, Box box) {
    Node tree = new Crop(box.x(), true, false).whole(root);
    tree = new Crop(box.right(), true, true).whole(tree);
    tree = new Crop(box.y(), false, false).whole(tree);
    return new Crop(box.bottom(), false, true).whole(tree);
  }

  private Node whole(Node root) {
    boolean allAfter = line.signum() <= 0;
    return allAfter || line.bitLength() > root.level() ? uncut(root, !allAfter) : of(root);
  }

  private Node uncut(Node node, boolean before) {
    return before == keepBefore ? node : Node.empty(node.level());
  }

  @Override
  Node part(Node branch, int index) {
    boolean firstHalf = (index & (vertical ? 1 : 2)) == 0;
    boolean lineInFirstHalf = !line.testBit(branch.level() - 1);
    Node quadrant = branch.quadrant(index);
    return firstHalf == lineInFirstHalf ? of(quadrant) : uncut(quadrant, firstHalf);
  }

  @Override
  Node leaf(Node leaf) {
    int offset = line.intValue() & 31;
    int[] words = new int[leaf.planes() * 32];
    for (int at = 0; at < words.length; at++) {
      int before = vertical ? (1 << offset) - 1 : (at & 31) < offset ? -1 : 0;
      words[at] = leaf.row(at >> 5, at & 31) & (keepBefore ? before : ~before);
    }
    return Node.leaf(words);
  }
}
