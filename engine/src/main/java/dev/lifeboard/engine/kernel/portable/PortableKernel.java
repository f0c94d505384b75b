package dev.lifeboard.engine.kernel.portable;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.TileLayout;
import java.util.Arrays;

/** Feeds grids and blocks to {@link Passes}, a cache-sized stretch of words at a time. */
final class PortableKernel implements Kernel {
  private static final int STRETCH = 2048;
  private static final int BLOCKS_AT_ONCE = STRETCH / BLOCK_ROWS;

  /** Words that may be read on either side of a column of blocks. */
  private static final int MARGIN = 3;

  private final Passes gridPasses;
  private final Passes[] phases;
  private int[] memory = {};
  private int[][] buffers = {{}};
  private int[] column = {};

  PortableKernel(Passes gridPasses, Passes[] phases) {
    this.gridPasses = gridPasses;
    this.phases = phases;
  }

  @Override
  public int[] reserve(int words) {
    if (memory.length < words) {
      memory = Arrays.copyOf(memory, words);
    }
    return memory;
  }

  @Override
  public void gatherTiles(int list, int count, int blocks) {
    int size = phases[0].planes() * BLOCK_ROWS;
    for (int index = 0; index < count; index++) {
      int plane = 0;
      do {
        PortableTiles.gather(
            memory,
            memory[list + index],
            TileLayout.HEADER + size,
            plane,
            blocks + index * size + plane);
        plane += BLOCK_ROWS;
      } while (plane < size);
    }
  }

  @Override
  public void commitTiles(int list, int count, int blocks, int stamp) {
    int size = phases[0].planes() * BLOCK_ROWS;
    for (int index = 0; index < count; index++) {
      int reach = 0;
      int plane = 0;
      do {
        reach |=
            PortableTiles.commit(
                memory,
                memory[list + index],
                TileLayout.HEADER + size,
                plane,
                blocks + index * size + plane);
        plane += BLOCK_ROWS;
      } while (plane < size);
      if (stamp != 0) {
        PortableTiles.stamp(memory, memory[list + index], TileLayout.HEADER + size, reach, stamp);
      }
      memory[list + index] = reach;
    }
  }

  @Override
  public void stepRows(int from, int to, int words, int rows, int stride, int planeStride) {
    int total = (rows - 1) * stride + words;
    int stretches = (total + STRETCH - 1) / STRETCH;
    int length = (total + stretches - 1) / stretches;
    int[][] scratch = buffersOf(length + 2 * stride);
    for (int done = 0; done < total; done += length) {
      int part = Math.min(length, total - done);
      gridPasses.run(scratch, memory, from + done, to + done, part, stride, planeStride);
    }
  }

  @Override
  public int count(int from, int unless, int words, int rows, int stride, int planeStride) {
    int count = 0;
    for (int row = from; row < from + rows * stride; row += stride) {
      for (int at = row; at < row + words; at++) {
        int excluded = unless == 0 ? 0 : occupied(at + unless, planeStride);
        count += Integer.bitCount(occupied(at, planeStride) & ~excluded);
      }
    }
    return count;
  }

  private int occupied(int at, int planeStride) {
    int bits = memory[at];
    for (int plane = 1; plane < gridPasses.planes(); plane++) {
      bits |= memory[at + plane * planeStride];
    }
    return bits;
  }

  /** Stacks the blocks into a grid one word wide; what leaks between them spoils only edges. */
  @Override
  public void stepBlocks(int phase, int at, int count, int generations) {
    Passes passes = phases[phase];
    int planes = passes.planes();
    if (column.length == 0) {
      column = new int[planes * STRETCH + 2 * MARGIN];
    }
    // A soup search opens a kernel for every soup, and most never need a whole stretch.
    int[][] scratch =
        buffersOf(Math.min(STRETCH, 2 * Integer.highestOneBit(count) * BLOCK_ROWS) + 2);
    for (int first = 0; first < count; first += BLOCKS_AT_ONCE) {
      int blocks = Math.min(BLOCKS_AT_ONCE, count - first);
      int start = at + first * planes * BLOCK_ROWS;
      // With one plane the blocks are a column already, and move as a single part.
      int words = planes == 1 ? blocks * BLOCK_ROWS : BLOCK_ROWS;
      int parts = blocks * planes * BLOCK_ROWS / words;
      for (int part = 0; part < parts; part++) {
        System.arraycopy(memory, start + part * words, column, place(part, planes), words);
      }
      for (int generation = 0; generation < generations; generation++) {
        passes.run(scratch, column, MARGIN, MARGIN, blocks * BLOCK_ROWS, 1, STRETCH);
      }
      for (int part = 0; part < parts; part++) {
        System.arraycopy(column, place(part, planes), memory, start + part * words, words);
      }
    }
  }

  private static int place(int part, int planes) {
    return MARGIN + part % planes * STRETCH + part / planes * BLOCK_ROWS;
  }

  private int[][] buffersOf(int length) {
    if (buffers[0].length < length) {
      int count = gridPasses.buffers();
      for (Passes phase : phases) {
        count = Math.max(count, phase.buffers());
      }
      // With its header each then fills whole cache lines, so that all are aligned alike.
      buffers = new int[count][(length | 15) + 13];
    }
    return buffers;
  }
}
