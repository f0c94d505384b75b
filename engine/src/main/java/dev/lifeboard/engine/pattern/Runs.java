package dev.lifeboard.engine.pattern;

import dev.lifeboard.engine.pattern.Pattern.RunVisitor;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a tree in rows, one band of nodes at a time, and joins its cells into runs. Positions wrap
 * around in an {@code int} on the way down and come out right, as every cell's position fits one.
 */
final class Runs {
  private record Placed(Node node, int x) {}

  private final RunVisitor visitor;
  private int runX;
  private int runY;
  private int runLength;
  private int runState;

  private Runs(RunVisitor visitor) {
    this.visitor = visitor;
  }

  static void visit(Node root, BigInteger x, BigInteger y, RunVisitor visitor) {
    Runs runs = new Runs(visitor);
    runs.band(List.of(new Placed(root, x.intValue())), root.level(), y.intValue());
    runs.flush();
  }

  private void band(List<Placed> nodes, int level, int y) {
    if (level == Node.LEAF_LEVEL) {
      for (int row = 0; row < Node.LEAF_SIDE; row++) {
        for (Placed leaf : nodes) {
          cells(leaf, row, y + row);
        }
      }
      return;
    }
    int half = level > 32 ? 0 : 1 << (level - 1);
    for (int lower = 0; lower < 2; lower++) {
      List<Placed> halves = new ArrayList<>();
      for (Placed placed : nodes) {
        for (int east = 0; east < 2; east++) {
          Node quadrant = placed.node().quadrant(lower * 2 + east);
          if (!quadrant.isEmpty()) {
            halves.add(new Placed(quadrant, placed.x() + east * half));
          }
        }
      }
      if (!halves.isEmpty()) {
        band(halves, level - 1, y + lower * half);
      }
    }
  }

  private void cells(Placed leaf, int row, int y) {
    for (int rest = leaf.node().occupied(row); rest != 0; ) {
      int bit = Integer.numberOfTrailingZeros(rest);
      int state = leaf.node().stateAt(bit, row);
      int x = leaf.x() + bit;
      if (y != runY || x != runX + runLength || state != runState) {
        flush();
        runX = x;
        runY = y;
        runState = state;
      }
      int alike = leaf.node().inState(state, row) >>> bit;
      int length = Integer.numberOfTrailingZeros(~alike);
      runLength += length;
      rest &= ~(-1 >>> (32 - length) << bit);
    }
  }

  private void flush() {
    if (runLength > 0) {
      visitor.run(runX, runY, runLength, runState);
    }
    runLength = 0;
  }
}
