package dev.lifeboard.engine.kernel.portable;

import static dev.lifeboard.engine.kernel.TileLayout.FIRST;
import static dev.lifeboard.engine.kernel.TileLayout.ROWS;

import dev.lifeboard.engine.kernel.LeafRows;
import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.kernel.TileLayout;
import dev.lifeboard.engine.kernel.TileRows;
import java.util.Arrays;

/** Steps every shape with {@link RowCode}, by first laying it out as a small grid. */
public class PortableStepper implements Stepper {
  /** This many words at a time stay in the cache. */
  private static final int STRETCH = 2048;

  /** Words that may be read before and after a grid. */
  private static final int MARGIN = 3;

  private static final int PATCH_STRIDE = PATCH_WORDS + 2;
  private static final int PLANE = MAX_TILES * ROWS + 2 * MARGIN;

  protected final int planes;
  private final RowCode anyGrid;
  private final RowCode[] columns;
  private final int[] grid;

  /**
   * {@code columns} has code for each phase, which need only serve a grid that is one word wide.
   */
  public PortableStepper(RowCode anyGrid, RowCode[] columns, int planes) {
    this.anyGrid = anyGrid;
    this.columns = columns;
    this.planes = planes;
    this.grid = new int[planes * PLANE];
  }

  @Override
  public void stepRows(
      int[] memory,
      int from,
      int to,
      int words,
      int rows,
      int stride,
      int planeStride,
      int thread) {
    int total = (rows - 1) * stride + words;
    int stretches = (total + STRETCH - 1) / STRETCH;
    int length = (total + stretches - 1) / stretches;
    for (int done = 0; done < total; done += length) {
      anyGrid.run(
          memory, from + done, to + done, Math.min(length, total - done), stride, planeStride);
    }
  }

  @Override
  public void stepPatch(
      int[] memory,
      int from,
      int to,
      int rows,
      int stride,
      int planeStride,
      int changes,
      int thread) {
    int first = MARGIN + PATCH_STRIDE + 1;
    for (int plane = 0; plane < planes; plane++) {
      for (int y = -1; y <= rows; y++) {
        int row = from + plane * planeStride + y * stride;
        System.arraycopy(
            memory, row - 1, grid, first + plane * PLANE + y * PATCH_STRIDE - 1, PATCH_STRIDE);
      }
    }
    anyGrid.run(grid, first, first, rows * PATCH_STRIDE - 2, PATCH_STRIDE, PLANE);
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
    int tileWords = TileLayout.words(planes);
    for (int plane = 0; plane < planes; plane++) {
      for (int index = 0; index < count; index++) {
        int header = FIRST + memory[list + index] * tileWords;
        TileRows.gather(
            memory,
            header,
            tileWords,
            from + plane * ROWS,
            grid,
            MARGIN + plane * PLANE + index * ROWS);
      }
    }
    stepColumn(count * ROWS, phase, generations);
    Arrays.fill(memory, reaches, reaches + count, 0);
    for (int plane = 0; plane < planes; plane++) {
      for (int index = 0; index < count; index++) {
        int before = FIRST + memory[list + index] * tileWords + from + plane * ROWS;
        memory[reaches + index] |=
            TileRows.commit(memory, before, to - from, grid, MARGIN + plane * PLANE + index * ROWS);
      }
    }
  }

  @Override
  public void stepLeaves(int[] memory, int square, int to, int phase, int generations) {
    for (int plane = 0; plane < planes; plane++) {
      LeafRows.gather(memory, square + 4 * plane, grid, MARGIN + plane * PLANE);
    }
    stepColumn(ROWS, phase, generations);
    for (int plane = 0; plane < planes; plane++) {
      LeafRows.commit(memory, to + plane * LEAF_WORDS, grid, MARGIN + plane * PLANE);
    }
  }

  /** In a grid one word wide, what leaks in from either side spoils only the edge. */
  private void stepColumn(int rows, int phase, int generations) {
    for (int generation = 0; generation < generations; generation++) {
      columns[(phase + generation) % columns.length].run(grid, MARGIN, MARGIN, rows, 1, PLANE);
    }
  }
}
