package dev.lifeboard.engine.algorithm.finite;

import static dev.lifeboard.engine.algorithm.finite.GridLayout.COPY_WORDS;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.HEIGHT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.OTHER;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.PLANE_STRIDE;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.PRESENT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.ROW_WORDS;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.SIDES;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.STRIDE;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.WIDTH;
import static dev.lifeboard.engine.kernel.Stepper.PATCH_ROWS;
import static dev.lifeboard.engine.kernel.Stepper.PATCH_WORDS;

import dev.lifeboard.engine.algorithm.common.AwakeSet;
import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.pattern.Blocks;
import dev.lifeboard.engine.pattern.BoundsBuilder;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.pattern.StatePlanes;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import dev.lifeboard.engine.universe.Budget;

/**
 * A finite field in a kernel's memory, as {@link GridLayout} says, and the ways to read and edit
 * it.
 */
final class BitGrid {
  private static final Routine COUNT_CELLS = new CountCells();
  private static final Routine COUNT_SAMPLES = new CountSamples();

  private final CompiledRule rule;
  private final Kernel kernel;
  private final GridRounds rounds;
  private final int width;
  private final int height;
  private final int planes;
  private final int stride;
  private final int firstCell;
  private final int planeStride;

  BitGrid(Topology topology, CompiledRule rule, ParallelFor parallel) {
    this.rule = rule;
    width = topology.width();
    height = topology.height();
    planes = rule.planes();
    int rowWords = ((width - 1) / (32 * PATCH_WORDS) + 1) * PATCH_WORDS;
    stride = rowWords + PATCH_WORDS;
    firstCell = stride + PATCH_WORDS;
    planeStride = firstCell + (height + 1) * stride;
    GhostRing ghosts = new GhostRing(topology, firstCell, stride);

    int counts = GridLayout.PER_THREAD + parallel.threads() * GridLayout.LINE;
    int copies = counts + 16 * rowWords + GridLayout.LINE;
    int end = copies + 2 * words();
    int patches = rowWords / PATCH_WORDS * (height / PATCH_ROWS + 1);
    kernel = rule.newKernel();
    int[] memory =
        rule.reserve(kernel, end + AwakeSet.words(parallel.threads(), patches), parallel.threads());
    memory[WIDTH] = width;
    memory[HEIGHT] = height;
    memory[ROW_WORDS] = rowWords;
    memory[STRIDE] = stride;
    memory[PLANE_STRIDE] = planeStride;
    memory[COPY_WORDS] = words();
    memory[PRESENT] = copies + firstCell;
    memory[OTHER] = copies + words() + firstCell;
    memory[SIDES] = ghosts.sides();
    memory[GridLayout.VISIBLE_WORDS] = rule.visiblePlanes() * planeStride;
    memory[GridLayout.COUNTED_WORDS] = rule.countedPlanes() * planeStride;
    memory[CountSamples.COUNTS] = counts;
    rounds = new GridRounds(kernel, rule.tileCost(), parallel, ghosts, end);
  }

  /** Returns false if the budget ran out first; the next call goes on from the same place. */
  boolean step(Budget budget) {
    return rounds.step(budget);
  }

  /** The length of a copy of the cells. */
  int words() {
    return planes * planeStride;
  }

  int[] copyInto(int[] copy) {
    System.arraycopy(kernel.memory(), wordAt(0, 0) - firstCell, copy, 0, words());
    return copy;
  }

  /** A row that differs from a copy's, looking from {@code first} on and round; -1 if none does. */
  int rowDifferingFrom(int[] copy, int first) {
    int[] memory = kernel.memory();
    int present = memory[PRESENT] - firstCell;
    for (int row = first, left = height; left > 0; left--, row = row + 1 < height ? row + 1 : 0) {
      for (int plane = 0; plane < planes; plane++) {
        int at = plane * planeStride + firstCell + row * stride;
        for (int column = 0; column < width; column += 32, at++) {
          int difference = memory[present + at] ^ copy[at];
          if (difference != 0 && (difference & GridLayout.columnsFrom(memory, column)) != 0) {
            return row;
          }
        }
      }
    }
    return -1;
  }

  int population() {
    return kernel.run(COUNT_CELLS, wordAt(0, 0), 0);
  }

  /** Meaningful straight after a step, while the other copy holds the generation before. */
  BirthsAndDeaths turnover() {
    int other = kernel.memory()[OTHER];
    return BirthsAndDeaths.of(
        kernel.run(COUNT_CELLS, wordAt(0, 0), other), kernel.run(COUNT_CELLS, other, wordAt(0, 0)));
  }

  /** Adds one row's cells to an extent, reading inwards from either end as far as the first. */
  void include(int row, BoundsBuilder extent) {
    int first = 0;
    int last = (width - 1) & -32;
    while (first < last && counted(first, row) == 0) {
      first += 32;
    }
    while (last > first && counted(last, row) == 0) {
      last -= 32;
    }
    extent.includeRow(first, row, counted(first, row));
    extent.includeRow(last, row, counted(last, row));
  }

  private int counted(int left, int row) {
    int[] memory = kernel.memory();
    return GridLayout.counted(memory, wordAt(left, row)) & GridLayout.columnsFrom(memory, left);
  }

  /**
   * Draws densities on a raster that shows some of the field.
   *
   * @param left the column of the field, or before it, where the raster starts
   * @param top likewise its row
   */
  void drawDensities(Raster raster, int left, int top) {
    int shrink = raster.shrink();
    int firstColumn = Math.max(0, -left) >> shrink;
    int bottom = Math.min(height, top + raster.area().height().intValue());
    int[] memory = kernel.memory();
    memory[CountSamples.LEFT] = left + (firstColumn << shrink);
    memory[CountSamples.RIGHT] = Math.min(width, left + raster.area().width().intValue());
    memory[CountSamples.SAMPLE_SIDE] = 1 << shrink;
    memory[CountSamples.SPAN] =
        memory[raster.leavesOutMarks() ? GridLayout.COUNTED_WORDS : GridLayout.COPY_WORDS];
    for (int row = Math.max(0, -top) >> shrink; top + (row << shrink) < bottom; row++) {
      int first = Math.max(0, top + (row << shrink));
      int end = Math.min(bottom, top + ((row + 1) << shrink));
      int samples = kernel.run(COUNT_SAMPLES, first, end - first);
      raster.setCounts(firstColumn, row, memory, memory[CountSamples.COUNTS], samples);
    }
  }

  /**
   * Copies out 32x32 cells as a block, in the kernel's spelling; {@code left} is a multiple of 32.
   */
  int[] readBlock(int left, int top, int[] words) {
    int[] memory = kernel.memory();
    int columns = GridLayout.columnsFrom(memory, left);
    int rows = Math.min(Blocks.SIDE, height - top);
    for (int plane = 0; plane < planes; plane++) {
      int at = wordAt(left, top) + plane * planeStride;
      for (int y = 0; y < Blocks.SIDE; y++, at += stride) {
        words[plane * Blocks.SIDE + y] = y < rows ? memory[at] & columns : 0;
      }
    }
    return words;
  }

  /** Adds a pattern's block of cells, which must all lie on the field, to an empty part of it. */
  void load(int[] block, int left, int top) {
    int[] memory = kernel.memory();
    int[] words = rule.toKernel(block);
    for (int plane = 0; plane < Math.min(planes, words.length / Blocks.SIDE); plane++) {
      int at = wordAt(left, top) + plane * planeStride;
      for (int y = 0; y < Math.min(Blocks.SIDE, height - top); y++, at += stride) {
        memory[at] = words[plane * Blocks.SIDE + y];
      }
    }
  }

  /** Gives a state to the occupied cells of a block, which must all lie on the field. */
  void paint(int[] shape, int left, int top, int state) {
    int[] memory = kernel.memory();
    for (int plane = 0; plane < planes; plane++) {
      int fill = -(rule.bitsOf(state) >> plane & 1);
      for (int y = 0; y < Math.min(Blocks.SIDE, height - top); y++) {
        int at = wordAt(left, top + y) + plane * planeStride;
        memory[at] ^= (memory[at] ^ fill) & StatePlanes.occupied(shape, y);
      }
    }
    rounds.edited();
  }

  private int wordAt(int left, int row) {
    return kernel.memory()[PRESENT] + row * stride + (left >> 5);
  }
}
