package dev.lifeboard.engine.pattern;

import java.util.IdentityHashMap;

/** Makes a new tree from an old one, visiting each different node once. Empty nodes stay empty. */
abstract class Rewrite {
  private final IdentityHashMap<Node, Node> done = new IdentityHashMap<>();

  final Node of(Node node) {
    if (node.isEmpty()) {
      return node;
    }
    Node result = done.get(node);
    if (result == null) {
      result =
          node.isLeaf()
              ? leaf(node)
              : Node.branch(part(node, 0), part(node, 1), part(node, 2), part(node, 3));
      done.put(node, result);
    }
    return result;
  }

  /** What a leaf becomes. */
  abstract Node leaf(Node leaf);

  /** The quadrant at this index of what a branch becomes. */
  abstract Node part(Node branch, int index);
}
