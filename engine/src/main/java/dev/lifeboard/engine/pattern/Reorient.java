package dev.lifeboard.engine.pattern;

import static dev.lifeboard.engine.pattern.Node.LEAF_SIDE;

/** Turns or flips a tree within its own square. */
final class Reorient extends Rewrite {
  private final Transform turn;

  private Reorient(Transform turn) {
    this.turn = turn;
  }

  static Node all(Node root, Transform turn) {
    return new Reorient(turn).of(root);
  }

  /** The quadrant that arrives at this index, whose low bit is its column and high bit its row. */
  @Override
  Node part(Node branch, int index) {
    int unreversed = index ^ (turn.reversesX ? 1 : 0) ^ (turn.reversesY ? 2 : 0);
    int source = turn.swapsAxes ? (unreversed & 1) << 1 | unreversed >> 1 : unreversed;
    return of(branch.quadrant(source));
  }

  @Override
  Node leaf(Node leaf) {
    int[] source = turn.swapsAxes ? transposed(leaf.words()) : leaf.words();
    int[] words = new int[source.length];
    for (int at = 0; at < words.length; at++) {
      int row = source[turn.reversesY ? at ^ (LEAF_SIDE - 1) : at];
      words[at] = turn.reversesX ? Integer.reverse(row) : row;
    }
    return Node.leaf(words);
  }

  /** In every plane, swaps the two off-diagonal quarters of each block of 32, 16, ... 2 a side. */
  private static int[] transposed(int[] source) {
    int[] words = source.clone();
    for (int half = LEAF_SIDE / 2, left = 0xFFFF; half > 0; half >>= 1, left ^= left << half) {
      for (int upper = 0; upper < words.length; upper++) {
        if ((upper & half) == 0) {
          int differing = (words[upper] >>> half ^ words[upper + half]) & left;
          words[upper] ^= differing << half;
          words[upper + half] ^= differing;
        }
      }
    }
    return words;
  }
}
