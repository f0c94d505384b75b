package dev.lifeboard.engine.pattern;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts a tree's cells in each state, visiting each different node once. */
final class StateCounter {
  private StateCounter() {}

  static List<BigInteger> count(Node root) {
    Map<Node, BigInteger> copies = new HashMap<>();
    copies.put(root, BigInteger.ONE);
    for (int level = root.level(); level > Node.LEAF_LEVEL; level--) {
      copies = quadrantsOf(copies);
    }
    BigInteger[] totals = new BigInteger[1 << root.planes()];
    Arrays.fill(totals, BigInteger.ZERO);
    // Leaves that occur equally often are summed first, as a BigInteger is slow in a browser.
    Map<BigInteger, double[]> sums = new HashMap<>();
    copies.forEach(
        (leaf, times) -> add(leaf, sums.computeIfAbsent(times, key -> new double[totals.length])));
    sums.forEach(
        (times, counts) -> {
          for (int state = 1; state < totals.length; state++) {
            totals[state] =
                totals[state].add(times.multiply(BigInteger.valueOf((long) counts[state])));
          }
        });
    return List.of(totals);
  }

  /** How often each node occurs, one level further down. */
  private static Map<Node, BigInteger> quadrantsOf(Map<Node, BigInteger> branches) {
    Map<Node, BigInteger> copies = new HashMap<>();
    branches.forEach(
        (branch, times) -> {
          for (int index = 0; index < 4; index++) {
            copies.merge(branch.quadrant(index), times, BigInteger::add);
          }
        });
    return copies;
  }

  private static void add(Node leaf, double[] counts) {
    for (int y = 0; y < Node.LEAF_SIDE; y++) {
      for (int rest = leaf.occupied(y), alike; rest != 0; rest &= ~alike) {
        int state = leaf.stateAt(Integer.numberOfTrailingZeros(rest), y);
        alike = leaf.inState(state, y);
        counts[state] += Integer.bitCount(alike);
      }
    }
  }
}
