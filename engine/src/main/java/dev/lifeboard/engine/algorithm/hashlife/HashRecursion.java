package dev.lifeboard.engine.algorithm.hashlife;

import static dev.lifeboard.engine.algorithm.hashlife.Nodes.LEAF_LEVEL;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.OTHER_RESULT;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.OTHER_STEP;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.RESULT;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.UNKNOWN;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.branch;

import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;

/**
 * Gosper's recursion: the centre of a node of some level, 2^exponent generations on, remembered in
 * the node.
 *
 * <p>It gives {@link Nodes#UNKNOWN} when its fuel runs out, and is simply started again: all that
 * it finished is remembered. As it unwinds it lists at {@link Nodes#SCRATCH} the nodes that it was
 * working on, so that a collection can keep them.
 */
final class HashRecursion implements Routine {
  static final int EXPONENT = Nodes.END_OF_HEADER;
  static final int PHASE = EXPONENT + 1;

  /** How many more nodes it may work out. It has stopped once this is negative. */
  static final int FUEL = PHASE + 1;

  /** How many unfinished nodes it has listed. */
  static final int UNFINISHED = FUEL + 1;

  /** How many squares of leaves it has stepped. */
  static final int SQUARES = UNFINISHED + 1;

  @Override
  public int run(int[] memory, Stepper stepper, int root, int level, int thread) {
    memory[UNFINISHED] = 0;
    memory[SQUARES] = 0;

    int result = future(memory, stepper, root, level);
    return memory[FUEL] < 0 ? UNKNOWN : result;
  }

  private static int future(int[] memory, Stepper stepper, int node, int level) {
    int step = stepOf(memory, level);
    if (step == 0) {
      int known = memory[node + RESULT];
      return known != UNKNOWN ? known : workOut(memory, stepper, node, level);
    }
    return node == 0 || memory[node + OTHER_STEP] == step
        ? memory[node + OTHER_RESULT]
        : workOut(memory, stepper, node, level);
  }

  /** 0 for the longest step that a level allows, and otherwise a name for the step. */
  private static int stepOf(int[] memory, int level) {
    return level - 2 <= memory[EXPONENT] && memory[PHASE] == 0
        ? 0
        : 2 * Math.min(memory[EXPONENT], level - 2) + memory[PHASE] + 1;
  }

  /**
   * Kept in one piece, as HotSpot inlines no method of over 325 bytes. Inlining it into its own
   * thirteen calls would take half a second.
   */
  private static int workOut(int[] m, Stepper stepper, int node, int level) {
    if (--m[FUEL] < 0) {
      return 0;
    }
    int nw = m[node];
    int ne = m[node + 1];
    int sw = m[node + 2];
    int se = m[node + 3];
    int below = level - 1;
    int result;
    if (below == LEAF_LEVEL) {
      m[SQUARES]++;

      result = stepLeaves(m, stepper, nw, ne, sw, se, 1 << Math.min(m[EXPONENT], LEAF_LEVEL - 1));
    } else if (level - 2 <= m[EXPONENT]) {
      result = inTwoHalves(m, stepper, nw, ne, sw, se, below);
    } else {
      // For a shorter step, the nine squares only give up their centres.
      result =
          secondHalf(
              m,
              stepper,
              centre(m, stepper, m[nw], m[nw + 1], m[nw + 2], m[nw + 3], below),
              centre(m, stepper, m[nw + 1], m[ne], m[nw + 3], m[ne + 2], below),
              centre(m, stepper, m[ne], m[ne + 1], m[ne + 2], m[ne + 3], below),
              centre(m, stepper, m[nw + 2], m[nw + 3], m[sw], m[sw + 1], below),
              centre(m, stepper, m[nw + 3], m[ne + 2], m[sw + 1], m[se], below),
              centre(m, stepper, m[ne + 2], m[ne + 3], m[se], m[se + 1], below),
              centre(m, stepper, m[sw], m[sw + 1], m[sw + 2], m[sw + 3], below),
              centre(m, stepper, m[sw + 1], m[se], m[sw + 3], m[se + 2], below),
              centre(m, stepper, m[se], m[se + 1], m[se + 2], m[se + 3], below),
              below);
    }
    if (m[FUEL] < 0) {
      return 0;
    }
    int step = stepOf(m, level);
    if (step == 0) {
      m[node + RESULT] = result;
    } else {
      m[node + OTHER_RESULT] = result;
      m[node + OTHER_STEP] = step;
    }
    return result;
  }

  /** Nine overlapping squares go half the way, and four made from their centres go the rest. */
  private static int inTwoHalves(
      int[] m, Stepper stepper, int nw, int ne, int sw, int se, int level) {
    m[Nodes.PREFETCHED] =
        Nodes.prefetch(m, m[nw + 1], m[ne], m[nw + 3], m[ne + 2])
            ^ Nodes.prefetch(m, m[nw + 2], m[nw + 3], m[sw], m[sw + 1])
            ^ Nodes.prefetch(m, m[nw + 3], m[ne + 2], m[sw + 1], m[se])
            ^ Nodes.prefetch(m, m[ne + 2], m[ne + 3], m[se], m[se + 1])
            ^ Nodes.prefetch(m, m[sw + 1], m[se], m[sw + 3], m[se + 2]);
    int n = branch(m, m[nw + 1], m[ne], m[nw + 3], m[ne + 2]);
    int w = branch(m, m[nw + 2], m[nw + 3], m[sw], m[sw + 1]);
    int c = branch(m, m[nw + 3], m[ne + 2], m[sw + 1], m[se]);
    int e = branch(m, m[ne + 2], m[ne + 3], m[se], m[se + 1]);
    int s = branch(m, m[sw + 1], m[se], m[sw + 3], m[se + 2]);
    int result =
        secondHalf(
            m,
            stepper,
            future(m, stepper, nw, level),
            future(m, stepper, n, level),
            future(m, stepper, ne, level),
            future(m, stepper, w, level),
            future(m, stepper, c, level),
            future(m, stepper, e, level),
            future(m, stepper, sw, level),
            future(m, stepper, s, level),
            future(m, stepper, se, level),
            level);
    if (m[FUEL] < 0) {
      keep(m, nw, ne, sw, se);
      keep(m, n, w, e, s);
      keep(m, c, 0, 0, 0);
    }
    return result;
  }

  private static int secondHalf(
      int[] m,
      Stepper stepper,
      int nw,
      int n,
      int ne,
      int w,
      int c,
      int e,
      int sw,
      int s,
      int se,
      int level) {
    if (m[FUEL] < 0) {
      return 0;
    }
    m[Nodes.PREFETCHED] =
        Nodes.prefetch(m, nw, n, w, c)
            ^ Nodes.prefetch(m, n, ne, c, e)
            ^ Nodes.prefetch(m, w, c, sw, s)
            ^ Nodes.prefetch(m, c, e, s, se);
    int first = branch(m, nw, n, w, c);
    int second = branch(m, n, ne, c, e);
    int third = branch(m, w, c, sw, s);
    int fourth = branch(m, c, e, s, se);
    int newNw = future(m, stepper, first, level);
    int newNe = future(m, stepper, second, level);
    int newSw = future(m, stepper, third, level);
    int newSe = future(m, stepper, fourth, level);
    if (m[FUEL] < 0) {
      keep(m, first, second, third, fourth);
      return 0;
    }
    return branch(m, newNw, newNe, newSw, newSe);
  }

  /** The centre of the square of this level that has these quadrants. */
  private static int centre(int[] m, Stepper stepper, int nw, int ne, int sw, int se, int level) {
    if ((nw | ne | sw | se) == 0) {
      return 0;
    }
    return level == LEAF_LEVEL + 1
        ? stepLeaves(m, stepper, nw, ne, sw, se, 0)
        : branch(m, m[nw + 3], m[ne + 2], m[sw + 1], m[se]);
  }

  private static int stepLeaves(
      int[] memory, Stepper stepper, int nw, int ne, int sw, int se, int generations) {
    Nodes.layOut(memory, nw, ne, sw, se);
    stepper.stepLeaves(memory, Nodes.SQUARE, Nodes.NEW_LEAF, memory[PHASE], generations);
    return Nodes.newLeaf(memory);
  }

  private static void keep(int[] memory, int a, int b, int c, int d) {
    int at = Nodes.SCRATCH + memory[UNFINISHED];
    memory[at] = a;
    memory[at + 1] = b;
    memory[at + 2] = c;
    memory[at + 3] = d;
    memory[UNFINISHED] += 4;
  }
}
