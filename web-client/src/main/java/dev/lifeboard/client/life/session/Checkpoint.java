package dev.lifeboard.client.life.session;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Node;
import dev.lifeboard.engine.universe.Cycle;
import java.math.BigInteger;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A board from which later generations can be worked out again, and what it costs to keep. */
final class Checkpoint {
  /** Roughly what a node takes in a browser, and what each plane of a leaf adds. */
  private static final int NODE_BYTES = 120;

  private static final int PLANE_BYTES = 200;

  /** A run must stay quick to pause, so past this many nodes the rest of its tree is estimated. */
  private static final int MAX_COUNTED = 20_000;

  private static final double MAX_SCALING = 8;

  final Board board;
  final double bytes;

  /** Whether a person made it, so that it does not follow from the checkpoint before. */
  final boolean pinned;

  /** For a pinned one: how the run from it repeats, once that is known. */
  @Nullable Cycle cycle;

  Checkpoint(Board board, boolean pinned) {
    this.board = board;
    this.pinned = pinned;
    this.bytes = bytesBeyond(Node.empty(Node.LEAF_LEVEL));
  }

  BigInteger generation() {
    return board.generation();
  }

  /** What it takes besides the nodes that another tree has at the same places. */
  double bytesBeyond(Node other) {
    Count count = new Count();
    double bytes = count.bytesOf(board.cells().root(), other);
    double scaling = 1 + count.leavesLeftOut / Math.max(1, count.leavesCounted);
    return NODE_BYTES + bytes * Math.min(scaling, MAX_SCALING);
  }

  private final class Count {
    /** Only the plane's trees repeat themselves enough to be worth a table of nodes seen. */
    private final @Nullable Map<Node, Node> seen =
        board.topology().isFinite() ? null : new IdentityHashMap<>();

    int leavesCounted;
    double leavesLeftOut;

    double bytesOf(Node node, Node other) {
      if (node.isEmpty() || node == other || (seen != null && seen.put(node, node) != null)) {
        return 0;
      }
      if (seen != null && !pinned && seen.size() > MAX_COUNTED) {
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
}
