package dev.lifeboard.server.jvm;

import static dev.lifeboard.server.jvm.BlockCode.PAIRS;
import static dev.lifeboard.server.jvm.BlockCode.PLANE;

import dev.lifeboard.engine.kernel.Kernel;

/** Folds single blocks into longs for {@link BlockCode}, in memory that a portable kernel owns. */
final class BytecodeKernel implements Kernel {
  /** More than this many repay the set-up of the vectorised loops. */
  private static final int FEW_BLOCKS = 12;

  private final Kernel portable;
  private final BlockCode[] phases;
  private final int planes;
  private final long[] rows;
  private int[] memory = {};

  BytecodeKernel(Kernel portable, BlockCode[] phases, int planes) {
    this.portable = portable;
    this.phases = phases;
    this.planes = planes;
    this.rows = new long[planes * PLANE];
  }

  @Override
  public int[] reserve(int words) {
    memory = portable.reserve(words);
    return memory;
  }

  @Override
  public void stepRows(int from, int to, int words, int rows, int stride, int planeStride) {
    portable.stepRows(from, to, words, rows, stride, planeStride);
  }

  @Override
  public int count(int from, int unless, int words, int rows, int stride, int planeStride) {
    return portable.count(from, unless, words, rows, stride, planeStride);
  }

  @Override
  public void stepBlocks(int phase, int at, int count, int generations) {
    if (count > FEW_BLOCKS) {
      portable.stepBlocks(phase, at, count, generations);
      return;
    }
    for (int block = 0; block < count; block++) {
      stepBlock(phases[phase], at + block * planes * BLOCK_ROWS, generations);
    }
  }

  @Override
  public void gatherTiles(int list, int count, int blocks) {
    portable.gatherTiles(list, count, blocks);
  }

  @Override
  public void commitTiles(int list, int count, int blocks, int stamp) {
    portable.commitTiles(list, count, blocks, stamp);
  }

  private void stepBlock(BlockCode code, int at, int generations) {
    for (int plane = 0; plane < planes; plane++) {
      fold(at + plane * BLOCK_ROWS, plane * PLANE + 1);
    }
    for (int generation = 0; generation < generations; generation++) {
      rows[0] = rows[PAIRS] << 32;
      rows[PAIRS + 1] = rows[1] >>> 32;
      code.step(rows);
    }
    for (int plane = 0; plane < planes; plane++) {
      unfold(plane * PLANE + 1, at + plane * BLOCK_ROWS);
    }
  }

  private void fold(int from, int to) {
    for (int k = 0; k < PAIRS; k++) {
      rows[to + k] =
          Integer.toUnsignedLong(memory[from + k]) | (long) memory[from + k + PAIRS] << 32;
    }
  }

  private void unfold(int from, int to) {
    for (int k = 0; k < PAIRS; k++) {
      memory[to + k] = (int) rows[from + k];
      memory[to + k + PAIRS] = (int) (rows[from + k] >>> 32);
    }
  }
}
