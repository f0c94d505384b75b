package dev.lifeboard.client.packing;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Node;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Quadtree;
import dev.lifeboard.engine.rule.Topology;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Estimates the memory that a pattern takes in a browser. */
public final class HeapSize {
  /** Roughly what a node takes, and what each plane of a leaf adds. */
  private static final int NODE_BYTES = 120;

  private static final int PLANE_BYTES = 200;

  /** A run must stay quick to pause, so past this many nodes the rest of its tree is estimated. */
  private static final int MAX_COUNTED = 20_000;

  private static final double MAX_SCALING = 8;

  /** Only the plane's trees repeat themselves enough to be worth a table of nodes seen. */
  private final @Nullable Map<Node, Node> seen;

  private final boolean thorough;
  private int leavesCounted;
  private double leavesLeftOut;

  private HeapSize(Topology field, boolean thorough) {
    this.seen = field.isFinite() ? null : new IdentityHashMap<>();
    this.thorough = thorough;
  }

  /**
   * The bytes of a board's cells, besides the nodes that another pattern has at the same places.
   *
   * @param thorough whether to count every node, however long that takes
   */
  public static double beyond(Board board, Pattern other, boolean thorough) {
    HeapSize count = new HeapSize(board.topology(), thorough);
    double bytes = count.bytesOf(Quadtree.root(board.cells()), Quadtree.root(other));
    double scaling = 1 + count.leavesLeftOut / Math.max(1, count.leavesCounted);
    return NODE_BYTES + bytes * Math.min(scaling, MAX_SCALING);
  }

  private double bytesOf(Node node, Node other) {
    if (node.isEmpty() || node == other || (seen != null && seen.put(node, node) != null)) {
      return 0;
    }
    if (seen != null && !thorough && seen.size() > MAX_COUNTED) {
      leavesLeftOut += node.leaves();
      return 0;
    }
    if (node.isLeaf()) {
      leavesCounted++;
      return NODE_BYTES + node.planes() * PLANE_BYTES;
    }
    double bytes = NODE_BYTES;
    for (int index = 0; index < 4; index++) {
      Node beside = other.level() == node.level() ? other.quadrant(index) : other;
      bytes += bytesOf(node.quadrant(index), beside);
    }
    return bytes;
  }
}
