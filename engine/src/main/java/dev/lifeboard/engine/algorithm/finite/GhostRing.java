package dev.lifeboard.engine.algorithm.finite;

import dev.lifeboard.engine.rule.Topology;
import java.util.Arrays;

/**
 * Copies into the cells just outside a field what its topology says they read, so that one kernel
 * serves every topology. Cells are addressed as bits: 32 times the word, plus the bit.
 *
 * <p>Edges that wrap straight, and walls, go a word at a time. Any other goes by a list of cells.
 */
final class GhostRing {
  /** The first bit of a grid's memory is never written. */
  private static final int ALWAYS_DEAD = 0;

  private final Topology topology;
  private final int firstCell;
  private final int stride;
  private final boolean endsWrapStraight;
  private final boolean sidesArePlain;
  private int[] targetsAndSources;
  private int length;

  GhostRing(Topology topology, int firstCell, int stride) {
    this.topology = topology;
    this.firstCell = firstCell;
    this.stride = stride;
    int width = topology.width();
    int height = topology.height();
    boolean torus = topology.kind() == Topology.Kind.TORUS;
    boolean wall = topology.kind() == Topology.Kind.WALL;
    targetsAndSources = new int[4 * (width + height + 2)];
    endsWrapStraight = torus && topology.shiftX() == 0;
    sidesArePlain = wall || (torus && topology.shiftY() == 0);
    for (int row = -1; row <= height; row += sidesArePlain ? height + 1 : 1) {
      add(-1, row);
      add(width, row);
    }
    // A wall's outer rows need nothing: no step writes to them.
    if (!endsWrapStraight && !wall) {
      for (int column = 0; column < width; column++) {
        add(column, -1);
        add(column, height);
      }
    }
    targetsAndSources = Arrays.copyOf(targetsAndSources, length);
  }

  private void add(int column, int row) {
    int cell = topology.cellBeyondEdge(column, row);
    targetsAndSources[length++] = bitOf(column, row);
    targetsAndSources[length++] =
        cell < 0 ? ALWAYS_DEAD : bitOf(cell % topology.width(), cell / topology.width());
  }

  private int bitOf(int column, int row) {
    return (firstCell + row * stride) * 32 + column;
  }

  /** What {@link GridLayout#SIDES} must hold. */
  int sides() {
    return !sidesArePlain ? -1 : topology.kind() == Topology.Kind.TORUS ? 1 : 0;
  }

  /** Whether every cell on an edge reads either nothing or the cell straight opposite. */
  boolean joinsStraight() {
    return sides() == 0 || (sidesArePlain && endsWrapStraight);
  }

  /** Fills all that {@link GridLayout#fillSides} does not, in the copy with this first cell. */
  void fill(int[] memory, int first) {
    for (int plane = 0;
        plane < memory[GridLayout.VISIBLE_WORDS];
        plane += memory[GridLayout.PLANE_STRIDE]) {
      fillPlane(memory, first + plane);
    }
  }

  private void fillPlane(int[] memory, int first) {
    int base = first - firstCell;
    if (endsWrapStraight) {

      int last = first + (topology.height() - 1) * stride;
      for (int word = (topology.width() - 1) >> 5; word >= 0; word--) {
        memory[first - stride + word] = memory[last + word];
        memory[last + stride + word] = memory[first + word];
      }
    }
    int[] bits = targetsAndSources;
    for (int index = 0; index < bits.length; index += 2) {
      int target = bits[index];
      int source = bits[index + 1];
      int at = base + (target >> 5);
      int alive = memory[base + (source >> 5)] >>> source & 1;
      memory[at] = (memory[at] & ~(1 << target)) | alive << target;
    }
  }
}
