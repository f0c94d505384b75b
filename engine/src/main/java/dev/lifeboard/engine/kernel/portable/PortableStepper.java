package dev.lifeboard.engine.kernel.portable;

import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.kernel.TileLayout;
import static dev.lifeboard.engine.kernel.TileLayout.FIRST;
import static dev.lifeboard.engine.kernel.TileLayout.INSIDE;
import static dev.lifeboard.engine.kernel.TileLayout.RIM;
import static dev.lifeboard.engine.kernel.TileLayout.ROWS;
import static dev.lifeboard.engine.kernel.TileLayout.SIDE;
import static dev.lifeboard.engine.kernel.TileLayout.wordOf;

/** Steps every shape with {@link RowCode}, by first laying it out as a small grid. */
public class PortableStepper implements Stepper {
  /** This many words at a time stay in the cache. */
  private static final int STRETCH = 2048;

  /** Words that may be read before and after a column of rows. */
  private static final int MARGIN = 2;

  private static final int PATCH_STRIDE = PATCH_WORDS + 2;
  private static final int PLANE = (PATCH_ROWS + 2) * PATCH_STRIDE + 2 * MARGIN;

  protected final int planes;
  private final RowCode[] phases;
  private final int[] grid;

  public PortableStepper(RowCode[] phases, int planes) {
    this.phases = phases;
    this.planes = planes;
    this.grid = new int[planes * PLANE];
  }

  @Override
  public void stepRows(
      int[] memory, int from, int to, int words, int rows, int stride, int planeStride) {
    int total = (rows - 1) * stride + words;
    int stretches = (total + STRETCH - 1) / STRETCH;
    int length = (total + stretches - 1) / stretches;
    for (int done = 0; done < total; done += length) {
      phases[0].run(
          memory, from + done, to + done, Math.min(length, total - done), stride, planeStride);
    }
  }

  @Override
  public void stepPatch(
      int[] memory, int from, int to, int rows, int stride, int planeStride, int changes) {
    int first = MARGIN + PATCH_STRIDE + 1;
    for (int plane = 0; plane < planes; plane++) {
      for (int y = -1; y <= rows; y++) {
        int row = from + plane * planeStride + y * stride;
        System.arraycopy(
            memory, row - 1, grid, first + plane * PLANE + y * PATCH_STRIDE - 1, PATCH_STRIDE);
      }
    }
    phases[0].run(grid, first, first, rows * PATCH_STRIDE - 2, PATCH_STRIDE, PLANE);
    for (int x = 0; x < PATCH_WORDS; x++) {
      int all = 0;
      int changed = 0;
      for (int y = 0; y < rows; y++) {
        changed = 0;
        for (int plane = 0; plane < planes; plane++) {
          int at = to + plane * planeStride + y * stride + x;
          int next = grid[first + plane * PLANE + y * PATCH_STRIDE + x];
          changed |= memory[at] ^ next;
          memory[at] = next;
        }
        all |= changed;
        if (y == 0) {
          memory[changes + x] = changed;
        }
      }
      memory[changes + PATCH_WORDS + x] = all;
      memory[changes + 2 * PATCH_WORDS + x] = changed;
    }
  }

  @Override
  public int stepTile(int[] memory, int header, int from, int to, int phase, int generations) {
    int size = TileLayout.words(planes);
    for (int plane = 0; plane < planes; plane++) {
      for (int y = 0; y < ROWS; y++) {
        int band = y < RIM ? 0 : y < RIM + SIDE ? 1 : 2;
        int word = FIRST + from + plane * ROWS + wordOf(y + (1 - band) * SIDE);
        grid[MARGIN + plane * PLANE + y] =
            memory[memory[header + band] * size + word] >>> SIDE
                | memory[memory[header + band + 3] * size + word]
                | memory[memory[header + band + 6] * size + word] << SIDE;
      }
    }
    stepColumn(phase, generations);
    int top = 0;
    int all = 0;
    int bottom = 0;
    for (int plane = 0; plane < planes; plane++) {
      for (int y = RIM; y < RIM + SIDE; y++) {
        int at = header + plane * ROWS + wordOf(y);
        memory[at + to] = grid[MARGIN + plane * PLANE + y] & INSIDE;
        int changed = memory[at + to] ^ memory[at + from];
        top |= y < 2 * RIM ? changed : 0;
        all |= changed;
        bottom |= y >= SIDE ? changed : 0;
      }
    }
    return TileLayout.reach(top, all, bottom);
  }

  @Override
  public void stepLeaves(int[] memory, int square, int to, int phase, int generations) {
    for (int plane = 0; plane < planes; plane++) {
      for (int y = 0; y < ROWS; y++) {
        int west = square + 4 * plane + 2 * (y >> 4);
        int shift = (y & 8) << 1;
        grid[MARGIN + plane * PLANE + y] =
            (memory[memory[west] + (y & 7)] >>> shift & 0xFFFF)
                | memory[memory[west + 1] + (y & 7)] >>> shift << 16;
      }
    }
    stepColumn(phase, generations);
    for (int plane = 0; plane < planes; plane++) {
      for (int j = 0; j < LEAF_WORDS; j++) {
        int row = MARGIN + plane * PLANE + 8 + j;
        memory[to + plane * LEAF_WORDS + j] = (grid[row] >>> 8 & 0xFFFF) | grid[row + 8] >>> 8 << 16;
      }
    }
  }

  /** In a grid one word wide, what leaks in from either side spoils only the edge. */
  private void stepColumn(int phase, int generations) {
    for (int generation = 0; generation < generations; generation++) {
      phases[(phase + generation) % phases.length].run(grid, MARGIN, MARGIN, ROWS, 1, PLANE);
    }
  }
}
