package dev.lifeboard.engine.algorithm.hashlife;

import static dev.lifeboard.engine.algorithm.hashlife.Nodes.LEAF_LEVEL;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.branch;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Node;

/** A stored node as the whole of the plane. It grows and shrinks about a centre that stays put. */
final class RootNode {
  /** A root's grandchildren must be branches for its margins to be seen. */
  private static final int SMALLEST = LEAF_LEVEL + 3;

  int node;
  int level;

  void set(int newNode, int newLevel) {
    node = newNode;
    level = newLevel;
  }

  /** Sizes it so that nothing can leave its centre in 2^power generations, even at light speed. */
  void pad(int[] m, int power) {
    int least = Math.max(SMALLEST, power + 3);
    while (level > least && fitsWithin(m, 3)) {
      node = branch(m, m[m[node] + 3], m[m[node + 1] + 2], m[m[node + 2] + 1], m[m[node + 3]]);
      level--;
    }
    while (level < least || !fitsWithin(m, 2)) {
      if (level == Node.MAX_LEVEL) {
        throw new InputException("pattern.tooWide", Node.MAX_LEVEL);
      }
      node =
          branch(
              m,
              branch(m, 0, 0, 0, m[node]),
              branch(m, 0, 0, m[node + 1], 0),
              branch(m, 0, m[node + 2], 0, 0),
              branch(m, m[node + 3], 0, 0, 0));
      level++;
    }
  }

  /** Whether all cells lie in the central square that is this many levels smaller. */
  private boolean fitsWithin(int[] m, int levelsDown) {
    for (int quadrant = 0; quadrant < 4; quadrant++) {
      int part = m[node + quadrant];
      int inward = 3 - quadrant;
      for (int down = 0; down < levelsDown; down++) {
        if ((m[part + (inward ^ 1)] | m[part + (inward ^ 2)] | m[part + quadrant]) != 0) {
          return false;
        }
        part = m[part + inward];
      }
    }
    return true;
  }
}
