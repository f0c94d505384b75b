package dev.lifeboard.engine.pattern;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;

/** Measures the empty margins of a tree by descending along the nodes nearest to each side. */
final class Margins {
  private Margins() {}

  /** The box around the cells of a root that is not empty and has its top left at (x, y). */
  static Box bounds(Node root, BigInteger x, BigInteger y) {
    BigInteger side = BigInteger.ONE.shiftLeft(root.level());
    BigInteger left = margin(root, 1, false);
    BigInteger top = margin(root, 2, false);
    return new Box(
        x.add(left),
        y.add(top),
        side.subtract(left).subtract(margin(root, 1, true)),
        side.subtract(top).subtract(margin(root, 2, true)));
  }

  /** {@code axis} is the bit of a quadrant's index that tells the halves apart: 1 x, 2 y. */
  private static BigInteger margin(Node root, int axis, boolean fromFarSide) {
    BigInteger margin = BigInteger.ZERO;
    int nearHalf = fromFarSide ? axis : 0;
    Set<Node> nearest = new HashSet<>();
    nearest.add(root);
    for (int level = root.level(); level > Node.LEAF_LEVEL; level--) {
      Set<Node> next = occupiedHalves(nearest, axis, nearHalf);
      if (next.isEmpty()) {
        margin = margin.add(BigInteger.ONE.shiftLeft(level - 1));
        next = occupiedHalves(nearest, axis, nearHalf ^ axis);
      }
      nearest = next;
    }
    int lines = 0;
    for (Node leaf : nearest) {
      for (int y = 0; y < Node.LEAF_SIDE; y++) {
        int row = leaf.occupied(y);
        lines |= axis == 1 || row == 0 ? row : 1 << y;
      }
    }
    return margin.add(
        BigInteger.valueOf(
            fromFarSide
                ? Integer.numberOfLeadingZeros(lines)
                : Integer.numberOfTrailingZeros(lines)));
  }

  private static Set<Node> occupiedHalves(Set<Node> branches, int axis, int half) {
    Set<Node> found = new HashSet<>();
    for (Node branch : branches) {
      for (int index = 0; index < 4; index++) {
        if ((index & axis) == half && !branch.quadrant(index).isEmpty()) {
          found.add(branch.quadrant(index));
        }
      }
    }
    return found;
  }
}
