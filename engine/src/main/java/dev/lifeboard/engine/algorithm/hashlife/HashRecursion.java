package dev.lifeboard.engine.algorithm.hashlife;

import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.LEAF_LEVEL;
import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.OTHER_RESULT;
import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.OTHER_STEP;
import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.RESULT;
import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.UNKNOWN;
import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.WORDS;

import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.Deadline;
import java.util.Arrays;

/**
 * Gosper's recursion: the centre of a node, 2^exponent generations on, remembered in the node.
 *
 * <p>It gives up when the budget is spent or the store is full, and simply starts again later: all
 * that it finished is remembered. As it unwinds it lists the nodes that it was working on, so that
 * a collection keeps them.
 */
final class HashRecursion {
  /** The most nodes that working out one node makes, its parts' work aside. */
  private static final int NODES_PER_CALL = 16;

  private static final int CALLS_BETWEEN_POLLS = 2048;

  private final NodeStore store;
  private final CompiledRule rule;
  private final Kernel kernel;
  private final int[] block;
  private final int[] leaf = new int[WORDS];
  private Budget budget = Deadline.NEVER;
  private int exponent;
  private int phase;
  private int reserve;
  private int fuel;
  private boolean stopped;
  private int calls;

  @SuppressWarnings("unused") // Only written, so that compilers keep the reads that feed it.
  private int prefetched;

  private int[] unfinished = {};

  HashRecursion(NodeStore store, CompiledRule rule) {
    this.store = store;
    this.rule = rule;
    this.kernel = rule.kernels().get();
    this.block = kernel.reserve(Kernel.BLOCK_ROWS);
  }

  /** The free nodes without which a tree of this level cannot be worked on. */
  static int roomNeeded(int level) {
    return 3 * NODES_PER_CALL * level;
  }

  /** The centre of the root after the step, or {@link NodeStore#UNKNOWN} if it had to stop. */
  int run(int root, int level, int exponent, int phase, Budget budget) {
    this.exponent = exponent;
    this.phase = phase;
    this.budget = budget;
    reserve = NODES_PER_CALL * level;
    fuel = Math.min(CALLS_BETWEEN_POLLS + level, affordableCalls());
    stopped = false;
    calls = 0;
    unfinished = new int[] {root};
    int result = future(root, level);
    return stopped ? UNKNOWN : result;
  }

  /** How many nodes the last run worked on. */
  int calls() {
    return calls;
  }

  /** The nodes that the last run was working on when it stopped. */
  int[] unfinished() {
    return unfinished;
  }

  private int affordableCalls() {
    return (store.free() - reserve) / NODES_PER_CALL;
  }

  private int future(int node, int level) {
    int[] nodes = store.nodes;
    if (level - 2 <= exponent && phase == 0) {
      int known = nodes[node + RESULT];
      return known != UNKNOWN ? known : workOut(node, level, 0);
    }
    int step = 2 * Math.min(exponent, level - 2) + phase + 1;
    if (node == 0 || nodes[node + OTHER_STEP] == step) {
      return nodes[node + OTHER_RESULT];
    }
    return workOut(node, level, step);
  }

  /**
   * Kept in one piece, as HotSpot inlines no method of over 325 bytes. Inlining it into its own
   * thirteen calls would take half a second.
   */
  private int workOut(int node, int level, int otherStep) {
    if (--fuel < 0 && !refuel()) {
      return 0;
    }
    calls++;
    int[] q = store.nodes;
    int nw = q[node];
    int ne = q[node + 1];
    int sw = q[node + 2];
    int se = q[node + 3];
    int below = level - 1;
    int result;
    if (below == LEAF_LEVEL) {
      store.toBlock(nw, ne, sw, se, block);
      rule.stepBlocks(kernel, phase, 0, 1, 1 << Math.min(exponent, LEAF_LEVEL - 1));
      result = centreOfBlock();
    } else if (level - 2 <= exponent) {
      result = inTwoHalves(nw, ne, sw, se, below);
    } else {
      // For a shorter step, the nine squares only give up their centres.
      result =
          secondHalf(
              centre(q[nw], q[nw + 1], q[nw + 2], q[nw + 3], below),
              centre(q[nw + 1], q[ne], q[nw + 3], q[ne + 2], below),
              centre(q[ne], q[ne + 1], q[ne + 2], q[ne + 3], below),
              centre(q[nw + 2], q[nw + 3], q[sw], q[sw + 1], below),
              centre(q[nw + 3], q[ne + 2], q[sw + 1], q[se], below),
              centre(q[ne + 2], q[ne + 3], q[se], q[se + 1], below),
              centre(q[sw], q[sw + 1], q[sw + 2], q[sw + 3], below),
              centre(q[sw + 1], q[se], q[sw + 3], q[se + 2], below),
              centre(q[se], q[se + 1], q[se + 2], q[se + 3], below),
              below);
    }
    if (stopped) {
      return 0;
    }
    if (otherStep == 0) {
      q[node + RESULT] = result;
    } else {
      q[node + OTHER_RESULT] = result;
      q[node + OTHER_STEP] = otherStep;
    }
    return result;
  }

  private boolean refuel() {
    fuel = stopped || budget.spent() ? 0 : Math.min(CALLS_BETWEEN_POLLS, affordableCalls());
    stopped = fuel-- <= 0;
    return !stopped;
  }

  /** Nine overlapping squares go half the way, and four made from their centres go the rest. */
  private int inTwoHalves(int nw, int ne, int sw, int se, int level) {
    int[] q = store.nodes;
    prefetched =
        (store.prefetch(q[nw + 1], q[ne], q[nw + 3], q[ne + 2])
                ^ store.prefetch(q[nw + 2], q[nw + 3], q[sw], q[sw + 1])
                ^ store.prefetch(q[nw + 3], q[ne + 2], q[sw + 1], q[se])
                ^ store.prefetch(q[ne + 2], q[ne + 3], q[se], q[se + 1])
                ^ store.prefetch(q[sw + 1], q[se], q[sw + 3], q[se + 2]))
            & 1;
    int n = store.branch(q[nw + 1], q[ne], q[nw + 3], q[ne + 2]);
    int w = store.branch(q[nw + 2], q[nw + 3], q[sw], q[sw + 1]);
    int c = store.branch(q[nw + 3], q[ne + 2], q[sw + 1], q[se]);
    int e = store.branch(q[ne + 2], q[ne + 3], q[se], q[se + 1]);
    int s = store.branch(q[sw + 1], q[se], q[sw + 3], q[se + 2]);
    int result =
        secondHalf(
            future(nw, level),
            future(n, level),
            future(ne, level),
            future(w, level),
            future(c, level),
            future(e, level),
            future(sw, level),
            future(s, level),
            future(se, level),
            level);
    if (stopped) {
      keep(nw, n, ne, w, c, e, sw, s, se);
    }
    return result;
  }

  private int secondHalf(
      int nw, int n, int ne, int w, int c, int e, int sw, int s, int se, int level) {
    if (stopped) {
      return 0;
    }
    prefetched =
        (store.prefetch(nw, n, w, c)
                ^ store.prefetch(n, ne, c, e)
                ^ store.prefetch(w, c, sw, s)
                ^ store.prefetch(c, e, s, se))
            & 1;
    int first = store.branch(nw, n, w, c);
    int second = store.branch(n, ne, c, e);
    int third = store.branch(w, c, sw, s);
    int fourth = store.branch(c, e, s, se);
    int newNw = future(first, level);
    int newNe = future(second, level);
    int newSw = future(third, level);
    int newSe = future(fourth, level);
    if (stopped) {
      keep(first, second, third, fourth);
      return 0;
    }
    return store.branch(newNw, newNe, newSw, newSe);
  }

  /** The centre of the square of this level that has these quadrants. */
  private int centre(int nw, int ne, int sw, int se, int level) {
    if ((nw | ne | sw | se) == 0) {
      return 0;
    }
    if (level == LEAF_LEVEL + 1) {
      store.toBlock(nw, ne, sw, se, block);
      return centreOfBlock();
    }
    int[] q = store.nodes;
    return store.branch(q[nw + 3], q[ne + 2], q[sw + 1], q[se]);
  }

  private int centreOfBlock() {
    int[] rows = block;
    int[] words = leaf;
    for (int j = 0; j < WORDS; j++) {
      words[j] = (rows[j + 8] >>> 8 & 0xFFFF) | (rows[j + 16] << 8 & 0xFFFF0000);
    }
    return store.leaf(words);
  }

  private void keep(int... nodes) {
    int before = unfinished.length;
    unfinished = Arrays.copyOf(unfinished, before + nodes.length);
    System.arraycopy(nodes, 0, unfinished, before, nodes.length);
  }
}
