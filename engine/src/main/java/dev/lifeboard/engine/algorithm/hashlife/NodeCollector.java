package dev.lifeboard.engine.algorithm.hashlife;

import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.BRANCH;
import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.KIND;
import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.OTHER_RESULT;
import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.OTHER_STEP;
import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.RESULT;
import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.UNKNOWN;
import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.WORDS;

import dev.lifeboard.engine.universe.Budget;
import java.util.Arrays;

/**
 * Makes room in a full {@link NodeStore}: by growing it up to its cap, and then by mark and sweep.
 * Either can take longer than a person will wait for Pause, so both stop and resume. Meanwhile live
 * nodes may be read, but none may be made.
 */
final class NodeCollector {
  private static final int NODES_BETWEEN_POLLS = 1 << 14;
  private static final int COLOUR_STEP = KIND + 1;
  private static final int COLOURS = 0x7F & ~KIND;

  private final NodeStore store;
  private int[] roots = {};
  private int[] stack = new int[64];
  private int depth;
  private int marked;
  private boolean keepResults;
  private boolean growing;
  private boolean marking;

  /** The sweep runs from this node's number up to {@link #sweepEnd}. */
  private int sweepAt;

  private int sweepEnd;

  NodeCollector(NodeStore store) {
    this.store = store;
  }

  /** Starts to make room. The roots survive, with their parts and their own results. */
  void start(int[] roots) {
    if (store.canGrow()) {
      sweepAt = 1;
      sweepEnd = store.capacity();
      growing = true;
    } else {
      this.roots = roots;
      startMarking(true);
    }
  }

  /** Works until the store can be used again, and returns false if the budget ran out first. */
  boolean finish(Budget budget) {
    while (marking || sweepAt < sweepEnd) {
      if (growing) {
        growing = !store.growSome();
      } else if (marking) {
        markSome();
      } else {
        sweepSome();
      }
      if (budget.spent()) {
        break;
      }
    }
    return !marking && sweepAt >= sweepEnd;
  }

  private void startMarking(boolean withResults) {
    store.colour = (store.colour + COLOUR_STEP) & COLOURS;
    keepResults = withResults;
    marking = true;
    marked = 0;
    depth = 0;
    for (int root : roots) {
      reach(root);
      reachResults(root);
    }
  }

  private void markSome() {
    for (int work = 0; work < NODES_BETWEEN_POLLS && depth > 0; work++) {
      int node = stack[--depth];
      for (int quadrant = 0; quadrant < 4; quadrant++) {
        reach(store.nodes[node + quadrant]);
      }
      if (keepResults) {
        reachResults(node);
      }
    }
    if (keepResults && marked > store.capacity() / 5 * 3) {
      startMarking(false);
    } else if (depth == 0) {
      marking = false;
      store.clearIndex();
      sweepAt = 1;
      sweepEnd = store.capacity();
    }
  }

  private void reachResults(int branch) {
    int[] nodes = store.nodes;
    reach(nodes[branch + RESULT]);
    reach(nodes[branch + OTHER_STEP] == 0 ? 0 : nodes[branch + OTHER_RESULT]);
  }

  private void reach(int node) {
    if (!isDead(node)) {
      return;
    }
    int kind = store.tags[node / WORDS] & KIND;
    store.tags[node / WORDS] = (byte) (kind | store.colour);
    marked++;
    if (kind == BRANCH) {
      if (depth == stack.length) {
        stack = Arrays.copyOf(stack, depth * 2);
      }
      stack[depth++] = node;
    }
  }

  private boolean isDead(int node) {
    if (node <= 0) {
      return false;
    }
    int tag = store.tags[node / WORDS];
    return tag == 0 || (tag & COLOURS) != store.colour;
  }

  private void sweepSome() {
    for (int end = Math.min(sweepEnd, sweepAt + NODES_BETWEEN_POLLS); sweepAt < end; ) {
      int batchEnd = Math.min(end, sweepAt + NodeStore.REINDEX_BATCH);
      if (roots.length > 0) {
        dropDead(sweepAt, batchEnd);
      }
      store.reindex(sweepAt, batchEnd);
      sweepAt = batchEnd;
    }
  }

  private void dropDead(int from, int to) {
    int[] nodes = store.nodes;
    for (int number = from; number < to; number++) {
      int node = number * WORDS;
      if (isDead(node)) {
        store.tags[number] = 0;
      } else if ((store.tags[number] & KIND) == BRANCH) {
        if (isDead(nodes[node + RESULT])) {
          nodes[node + RESULT] = UNKNOWN;
        }
        if (nodes[node + OTHER_STEP] != 0 && isDead(nodes[node + OTHER_RESULT])) {
          nodes[node + OTHER_STEP] = 0;
        }
      }
    }
  }
}
