package dev.lifeboard.server.jvm;

import dev.lifeboard.engine.kernel.portable.PortableStepper;
import dev.lifeboard.engine.kernel.portable.RowCode;
import dev.lifeboard.engine.kernel.TileLayout;
import static dev.lifeboard.engine.kernel.TileLayout.FIRST;
import static dev.lifeboard.engine.kernel.TileLayout.ROWS;
import static dev.lifeboard.engine.kernel.TileLayout.SIDE;
import static dev.lifeboard.engine.kernel.TileLayout.wordOf;
import static dev.lifeboard.server.jvm.BlockCode.PAIRS;
import static dev.lifeboard.server.jvm.BlockCode.PLANE;

/** Folds a tile or a square of leaves into longs for {@link BlockCode}, and unfolds the result. */
final class BytecodeStepper extends PortableStepper {
  private static final long LOW = 0xFFFF_FFFFL;
  private static final long INSIDE = TileLayout.INSIDE * 0x1_0000_0001L;

  private final BlockCode[] phases;
  private final int tileWords;
  private final long[] rows;

  BytecodeStepper(RowCode grid, BlockCode[] phases, int planes) {
    super(new RowCode[] {grid}, planes);
    this.phases = phases;
    this.tileWords = TileLayout.words(planes);
    this.rows = new long[planes * PLANE];
  }

  @Override
  public int stepTile(int[] memory, int header, int from, int to, int phase, int generations) {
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
    for (int k = 0; k < PAIRS / 2; k++) {
      rows[first + k] = pair(memory, west + 4 * k, own + 4 * k, east + 4 * k);
      rows[first + k + 8] = pair(memory, west + 4 * k + 1, own + 4 * k + 1, east + 4 * k + 1);
    }
    rows[first] |= joined(memory, header, offset + wordOf(SIDE)) & LOW;
    rows[first + 1] |= joined(memory, header, offset + wordOf(SIDE + 1)) & LOW;
    rows[first + PAIRS - 2] |= (long) joined(memory, header + 2, offset + wordOf(2)) << 32;
    rows[first + PAIRS - 1] |= (long) joined(memory, header + 2, offset + wordOf(3)) << 32;
  }

  /** A row, and the one 16 below it, with their rims. */
  private static long pair(int[] memory, int west, int own, int east) {
    return ((memory[west] >>> SIDE | memory[own] | memory[east] << SIDE) & LOW)
        | (long) (memory[west + 2] >>> SIDE | memory[own + 2] | memory[east + 2] << SIDE) << 32;
  }

  /** A word of the three tiles whose links start at {@code link}, with its rims. */
  private int joined(int[] memory, int link, int word) {
    return memory[memory[link] * tileWords + FIRST + word] >>> SIDE
        | memory[memory[link + 3] * tileWords + FIRST + word]
        | memory[memory[link + 6] * tileWords + FIRST + word] << SIDE;
  }

  private int commit(int[] memory, int before, int gap, int first) {
    rows[first] &= ~LOW;
    rows[first + 1] &= ~LOW;
    rows[first + PAIRS - 2] &= LOW;
    rows[first + PAIRS - 1] &= LOW;
    int all = 0;
    for (int k = 0; k < PAIRS / 2; k++) {
      int at = before + 4 * k;
      long even = rows[first + k] & INSIDE;
      long odd = rows[first + k + 8] & INSIDE;
      all |=
          (memory[at] ^ (int) even)
              | (memory[at + 1] ^ (int) odd)
              | (memory[at + 2] ^ (int) (even >>> 32))
              | (memory[at + 3] ^ (int) (odd >>> 32));
      memory[at + gap] = (int) even;
      memory[at + gap + 1] = (int) odd;
      memory[at + gap + 2] = (int) (even >>> 32);
      memory[at + gap + 3] = (int) (odd >>> 32);
    }
    return TileLayout.reach(
        changesInTwoRows(memory, before + wordOf(2), gap),
        all,
        changesInTwoRows(memory, before + wordOf(SIDE), gap));
  }

  private static int changesInTwoRows(int[] memory, int at, int gap) {
    return (memory[at] ^ memory[at + gap]) | (memory[at + 4] ^ memory[at + gap + 4]);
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
      rows[0] = rows[PAIRS] << 32;
      rows[PAIRS + 1] = rows[1] >>> 32;
      phases[(phase + generation) & (phases.length - 1)].step(rows);
    }
  }
}
