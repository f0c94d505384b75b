package dev.lifeboard.engine.pattern;

import java.util.HashMap;
import java.util.Map;

/** Counts a pattern's horizontal runs of one state, as cut at the edges of its {@link Blocks}. */
public final class RunCount {
  /** Arrays, because a boxed double adds all the code that prints doubles to a script. */
  private final Map<Node, double[]> counted = new HashMap<>();

  private final double all;
  private double different;

  public RunCount(Pattern cells) {
    all = runs(cells.root());
  }

  public double all() {
    return all;
  }

  /** The runs of each different block, once: about what a macrocell file would have to list. */
  public double different() {
    return different;
  }

  private double runs(Node node) {
    double[] known = node.isEmpty() ? new double[1] : counted.get(node);
    if (known != null) {
      return known[0];
    }
    double sum = 0;
    if (node.isLeaf()) {
      for (int y = 0; y < Node.LEAF_SIDE; y++) {
        int changes = 0;
        for (int plane = 0; plane < node.planes(); plane++) {
          changes |= node.row(plane, y) ^ node.row(plane, y) << 1;
        }
        sum += Integer.bitCount(changes & node.occupied(y));
      }
      different += sum;
    } else {
      for (int index = 0; index < 4; index++) {
        sum += runs(node.quadrant(index));
      }
    }
    counted.put(node, new double[] {sum});
    return sum;
  }
}
