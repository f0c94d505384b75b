package dev.lifeboard.engine.algorithm.hashlife;

import static dev.lifeboard.engine.algorithm.hashlife.Nodes.BRANCH;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.KIND;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.OTHER_RESULT;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.OTHER_STEP;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.RESULT;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.UNKNOWN;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.WORDS;

import dev.lifeboard.engine.kernel.Routine;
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

  private static final Routine INDEX = new IndexNodes();

  private final NodeStore store;
  private int[] roots = {};
  private int[] stack = new int[64];
  private int depth;
  private int marked;
  private boolean keepResults;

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
      sweepAt = Nodes.FIRST_NUMBER;
      sweepEnd = store.end();
      store.grow();
    } else {
      this.roots = roots;
      startMarking(true);
    }
  }

  /** Works until the store can be used again, and returns false if the budget ran out first. */
  boolean finish(Budget budget) {
    while (marking || sweepAt < sweepEnd) {
      if (marking) {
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
    store.memory()[Nodes.COLOUR] = (store.memory()[Nodes.COLOUR] + COLOUR_STEP) & COLOURS;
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
        reach(store.memory()[node + quadrant]);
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
      sweepAt = Nodes.FIRST_NUMBER;
      sweepEnd = store.end();
    }
  }

  private void reachResults(int branch) {
    int[] nodes = store.memory();
    reach(nodes[branch + RESULT]);
    reach(nodes[branch + OTHER_STEP] == 0 ? 0 : nodes[branch + OTHER_RESULT]);
  }

  private void reach(int node) {
    if (!isDead(node)) {
      return;
    }
    int[] memory = store.memory();
    int kind = memory[tagOf(node)] & KIND;
    memory[tagOf(node)] = kind | memory[Nodes.COLOUR];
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
    int[] memory = store.memory();
    int tag = memory[tagOf(node)];
    return tag == 0 || (tag & COLOURS) != memory[Nodes.COLOUR];
  }

  private int tagOf(int node) {
    return store.memory()[Nodes.TAGS] + node / WORDS;
  }

  private void sweepSome() {
    for (int end = Math.min(sweepEnd, sweepAt + NODES_BETWEEN_POLLS); sweepAt < end; ) {
      int batchEnd = Math.min(end, sweepAt + IndexNodes.BATCH);
      if (roots.length > 0) {
        dropDead(sweepAt, batchEnd);
      }
      store.kernel.run(INDEX, sweepAt, batchEnd);
      sweepAt = batchEnd;
    }
  }

  private void dropDead(int from, int to) {
    int[] nodes = store.memory();
    for (int number = from; number < to; number++) {
      int node = number * WORDS;
      if (isDead(node)) {
        nodes[tagOf(node)] = 0;
      } else if ((nodes[tagOf(node)] & KIND) == BRANCH) {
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
