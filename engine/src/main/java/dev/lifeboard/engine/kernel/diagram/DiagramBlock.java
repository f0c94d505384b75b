package dev.lifeboard.engine.kernel.diagram;

import static dev.lifeboard.engine.kernel.TileLayout.ROWS;

import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.pattern.StatePlanes;
import dev.lifeboard.engine.rule.Rule;

/**
 * Steps 32x32 cells in place. They are held twice: as bit planes, which the caller fills and reads,
 * and as a word for each cell, which the walk reads. Only cells next to a change are walked, and at
 * first every occupied cell counts as one.
 */
final class DiagramBlock {
  // A block starts with its planes.
  private static final int CHANGED = StatePlanes.MAX * ROWS;
  private static final int CELLS = CHANGED + ROWS;

  /** The changes of one generation, each a cell's place times 256 plus the bits that flip. */
  private static final int FLIPS = CELLS + ROWS * ROWS;

  static final int WORDS = FLIPS + ROWS * ROWS;

  private DiagramBlock() {}

  /** Advances the cells at least {@code margin} from the edge, by no more generations than that. */
  static void step(int[] memory, int block, int generations, int margin) {
    if (generations > 0 && unpack(memory, block, margin - generations) != 0) {
      int changes = 1;
      for (int edge = margin - generations + 1; edge <= margin && changes > 0; edge++) {
        changes = walk(memory, block, edge);
        flip(memory, block, changes);
      }
    }
  }

  /** Unpacks the rows at least this far from the edge, and gives 0 if they are empty. */
  private static int unpack(int[] memory, int block, int edge) {
    int span = DiagramMemory.planes(memory) * ROWS;
    int any = 0;
    for (int y = edge; y < ROWS - edge; y++) {
      int row = block + CELLS + y * ROWS;
      for (int at = row + (edge & -4); at < row + ROWS - edge; at += 4) {
        memory[at] = 0;
        memory[at + 1] = 0;
        memory[at + 2] = 0;
        memory[at + 3] = 0;
      }
      int occupied = 0;
      for (int plane = y, bit = 1; plane < span; plane += ROWS, bit += bit) {
        occupied |= memory[block + plane];
        for (int rest = memory[block + plane]; rest != 0; rest &= rest - 1) {
          memory[row + Integer.numberOfTrailingZeros(rest)] |= bit;
        }
      }
      memory[block + y + CHANGED] = occupied;
      any |= occupied;
    }
    return any;
  }

  /** Lists the flips of the cells at least this far from the edge, and counts them. */
  private static int walk(int[] memory, int block, int edge) {
    int data = memory[Stepper.DATA];
    int nodes = data + DiagramMemory.NODES;
    int root = memory[data + DiagramMemory.ROOT];
    int levels = memory[data + DiagramMemory.LEVELS];
    int corners = levels > 5 ? -1 : 0;
    int columns = -1 << edge & -1 >>> edge;
    int flips = block + FLIPS;
    for (int y = edge; y < ROWS - edge; y++) {
      int above = block + y - 1;
      int upright = memory[above + CHANGED] | memory[above + CHANGED + 2];
      int level = memory[above + CHANGED + 1] | (upright & corners);
      int row = block + CELLS + y * ROWS;
      for (int rest = (upright | level | level << 1 | level >>> 1) & columns;
          rest != 0;
          rest &= rest - 1) {
        int x = Integer.numberOfTrailingZeros(rest);
        int cell = row + x;
        int node = root;
        for (int step = 0; step < levels; step++) {
          int state = memory[cell + memory[data + step + DiagramMemory.OFFSETS]];
          node =
              memory[
                  nodes
                      + node
                      + memory[data + step * Rule.MAX_STATES + state + DiagramMemory.KINDS]];
        }
        int flipped = node ^ memory[cell];
        // Without a branch, which would be mispredicted: a flip of nothing is written over.
        memory[flips] = (y * ROWS + x) << 8 | flipped;
        flips += -flipped >>> 31;
      }
    }
    return flips - block - FLIPS;
  }

  private static void flip(int[] memory, int block, int count) {
    int span = DiagramMemory.planes(memory) * ROWS;
    for (int at = block; at < block + ROWS; at++) {
      memory[at + CHANGED] = 0;
    }
    for (int at = block; at < block + count; at++) {
      int flipped = memory[at + FLIPS] & 0xFF;
      int place = memory[at + FLIPS] >> 8;
      int row = block + (place >> 5);
      memory[block + place + CELLS] ^= flipped;
      memory[row + CHANGED] |= 1 << place;
      for (int plane = row; plane < row + span; plane += ROWS, flipped >>= 1) {
        memory[plane] ^= (flipped & 1) << place;
      }
    }
  }
}
