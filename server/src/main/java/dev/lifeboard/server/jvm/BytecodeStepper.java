package dev.lifeboard.server.jvm;

import static dev.lifeboard.engine.kernel.TileLayout.FIRST;
import static dev.lifeboard.engine.kernel.TileLayout.RIM;
import static dev.lifeboard.engine.kernel.TileLayout.ROWS;
import static dev.lifeboard.engine.kernel.TileLayout.SIDE;
import static dev.lifeboard.server.jvm.BlockCode.PAIRS;
import static dev.lifeboard.server.jvm.BlockCode.PLANE;

import dev.lifeboard.engine.kernel.TileLayout;
import dev.lifeboard.engine.kernel.TileRows;
import dev.lifeboard.engine.kernel.portable.PortableStepper;
import dev.lifeboard.engine.kernel.portable.RowCode;

/**
 * Folds a lone tile or a square of leaves into longs for {@link BlockCode}, and unfolds the result.
 */
final class BytecodeStepper extends PortableStepper {
  /** More than this many repay the set-up of the vectorised loops. */
  private static final int FEW_TILES = 3;

  private static final long LOW = 0xFFFF_FFFFL;
  private static final long INSIDE = TileLayout.INSIDE * 0x1_0000_0001L;

  private final BlockCode[] phases;
  private final int tileWords;
  private final long[] rows;

  BytecodeStepper(RowCode anyGrid, RowCode[] columns, BlockCode[] phases, int planes) {
    super(anyGrid, columns, planes);
    this.phases = phases;
    this.tileWords = TileLayout.words(planes);
    this.rows = new long[planes * PLANE];
  }

  @Override
  public void stepTiles(
      int[] memory,
      int list,
      int count,
      int reaches,
      int from,
      int to,
      int phase,
      int generations,
      int thread) {
    if (count > FEW_TILES) {
      super.stepTiles(memory, list, count, reaches, from, to, phase, generations, thread);
      return;
    }
    for (int index = 0; index < count; index++) {
      memory[reaches + index] =
          stepTile(memory, FIRST + memory[list + index] * tileWords, from, to, phase, generations);
    }
  }

  private int stepTile(int[] memory, int header, int from, int to, int phase, int generations) {
    for (int plane = 0; plane < planes; plane++) {
      gather(memory, header, from + plane * ROWS, plane * PLANE + 1);
    }
    step(phase, generations);
    int reach = 0;
    for (int plane = 0; plane < planes; plane++) {
      reach |= commit(memory, header + from + plane * ROWS, to - from, plane * PLANE + 1);
    }
    return reach;
  }

  private void gather(int[] memory, int header, int offset, int first) {
    int west = memory[header + 1] * tileWords + FIRST + offset;
    int east = memory[header + 7] * tileWords + FIRST + offset;
    int own = header + offset;
    for (int k = 0; k < PAIRS; k++) {
      int upper = memory[west + k] >>> SIDE | memory[own + k] | memory[east + k] << SIDE;
      int lower =
          memory[west + k + PAIRS] >>> SIDE
              | memory[own + k + PAIRS]
              | memory[east + k + PAIRS] << SIDE;
      rows[first + k] = (upper & LOW) | (long) lower << 32;
    }
    for (int y = 0; y < RIM; y++) {
      rows[first + y] |= TileRows.joined(memory, header, tileWords, offset + SIDE + y) & LOW;
      rows[first + PAIRS - RIM + y] |=
          (long) TileRows.joined(memory, header + 2, tileWords, offset + RIM + y) << 32;
    }
  }

  private int commit(int[] memory, int before, int gap, int first) {
    for (int y = 0; y < RIM; y++) {
      rows[first + y] &= ~LOW;
      rows[first + PAIRS - RIM + y] &= LOW;
    }
    int all = 0;
    for (int k = 0; k < PAIRS; k++) {
      long pair = rows[first + k] & INSIDE;
      all |= (memory[before + k] ^ (int) pair) | (memory[before + k + PAIRS] ^ (int) (pair >>> 32));
      memory[before + gap + k] = (int) pair;
      memory[before + gap + k + PAIRS] = (int) (pair >>> 32);
    }
    return TileRows.reach(memory, before, gap, all);
  }

  @Override
  public void stepLeaves(int[] memory, int square, int to, int phase, int generations) {
    for (int plane = 0; plane < planes; plane++) {
      fold(memory, square + 4 * plane, plane * PLANE + 1);
    }
    step(phase, generations);
    for (int plane = 0; plane < planes; plane++) {
      for (int j = 0, first = plane * PLANE + 1; j < LEAF_WORDS; j++) {
        memory[to + plane * LEAF_WORDS + j] =
            ((int) rows[first + j + 8] >>> 8 & 0xFFFF) | (int) (rows[first + j] >>> 40) << 16;
      }
    }
  }

  private void fold(int[] memory, int square, int first) {
    int nw = memory[square];
    int ne = memory[square + 1];
    int sw = memory[square + 2];
    int se = memory[square + 3];
    long halves = 0x0000_FFFF_0000_FFFFL;
    for (int j = 0; j < LEAF_WORDS; j++) {
      long west = (memory[nw + j] & LOW) | (long) memory[sw + j] << 32;
      long east = (memory[ne + j] & LOW) | (long) memory[se + j] << 32;
      rows[first + j] = (west & halves) | (east & halves) << 16;
      rows[first + j + 8] = (west >>> 16 & halves) | (east & ~halves);
    }
  }

  private void step(int phase, int generations) {
    for (int generation = 0; generation < generations; generation++) {
      for (int first = 0; first < rows.length; first += PLANE) {
        rows[first] = rows[first + PAIRS] << 32;
        rows[first + PAIRS + 1] = rows[first + 1] >>> 32;
      }
      phases[(phase + generation) & (phases.length - 1)].step(rows);
    }
  }
}
