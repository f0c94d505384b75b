package dev.lifeboard.engine.pattern;

import java.util.function.IntUnaryOperator;

/** Maps the state of every occupied cell of a tree. */
final class StateMapper extends Rewrite {
  private final IntUnaryOperator change;

  private StateMapper(IntUnaryOperator change) {
    this.change = change;
  }

  static Node all(Node root, IntUnaryOperator change) {
    return new StateMapper(change).mapped(root);
  }

  private Node mapped(Node node) {
    return node.planes() == 1 && change.applyAsInt(1) == 1 ? node : of(node);
  }

  @Override
  Node part(Node branch, int index) {
    return mapped(branch.quadrant(index));
  }

  @Override
  Node leaf(Node leaf) {
    int[] words = new int[StatePlanes.MAX * 32];
    for (int y = 0; y < 32; y++) {
      for (int rest = leaf.occupied(y), alike; rest != 0; rest &= ~alike) {
        int state = leaf.stateAt(Integer.numberOfTrailingZeros(rest), y);
        alike = leaf.inState(state, y);
        for (int at = y, bits = change.applyAsInt(state); bits != 0; at += 32, bits >>= 1) {
          words[at] |= -(bits & 1) & alike;
        }
      }
    }
    return Node.leaf(words);
  }
}
