package dev.lifeboard.engine.kernel.diagram;

import static dev.lifeboard.engine.kernel.TileLayout.ROWS;

import dev.lifeboard.engine.kernel.LeafRows;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.kernel.TileLayout;
import dev.lifeboard.engine.kernel.TileRows;

/**
 * Steps every shape by laying it out as a {@link DiagramBlock}. It keeps to what a {@link Routine}
 * may use, so that the build can translate it to WebAssembly.
 */
public final class DiagramStepper implements Stepper {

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
    int block = DiagramMemory.blockOf(memory, thread);
    for (int top = 0; top < rows; top += PATCH_ROWS) {
      for (int at = top * stride; at < top * stride + words; at++) {
        stepWords(
            memory,
            block,
            from + at,
            to + at,
            Math.min(PATCH_ROWS, rows - top),
            stride,
            planeStride);
      }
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
    int block = DiagramMemory.blockOf(memory, thread);
    for (int word = 0; word < PATCH_WORDS; word++) {
      int changed = stepWords(memory, block, from + word, to + word, rows, stride, planeStride);
      // To say that the first and last rows changed too costs only a patch that wakes for nothing.
      memory[changes + word] = changed;
      memory[changes + word + PATCH_WORDS] = changed;
      memory[changes + word + 2 * PATCH_WORDS] = changed;
    }
  }

  /**
   * Steps a column of words, and gives the bits in which any differs from what it overwrote. A
   * block has no room for a whole word with its neighbours, so it takes half at a time.
   */
  private static int stepWords(
      int[] memory, int block, int from, int to, int rows, int stride, int planeStride) {
    int planes = DiagramMemory.planes(memory);
    int changed = 0;
    for (int shift = 0; shift <= 16; shift += 16) {
      for (int plane = 0; plane < planes; plane++) {
        int at = from + plane * planeStride - stride;
        for (int y = 0; y < ROWS; y++, at += stride) {
          memory[block + plane * ROWS + y] =
              y < rows + 2 ? halfWithNeighbours(memory, at, shift) : 0;
        }
      }
      DiagramBlock.step(memory, block, 1, 1);
      for (int plane = 0; plane < planes; plane++) {
        for (int y = 0, at = to + plane * planeStride; y < rows; y++, at += stride) {
          int flipped =
              (memory[at] ^ memory[block + plane * ROWS + y + 1] >>> 1 << shift) & 0xFFFF << shift;
          memory[at] ^= flipped;
          changed |= flipped;
        }
      }
    }
    return changed;
  }

  private static int halfWithNeighbours(int[] memory, int at, int shift) {
    return shift == 0
        ? (memory[at] << 1 | memory[at - 1] >>> 31) & 0x3FFFF
        : memory[at] >>> 15 | (memory[at + 1] & 1) << 17;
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
    int block = DiagramMemory.blockOf(memory, thread);
    int planes = DiagramMemory.planes(memory);
    int tileWords = TileLayout.words(planes);
    for (int index = 0; index < count; index++) {
      int header = TileLayout.FIRST + memory[list + index] * tileWords;
      for (int plane = 0; plane < planes * ROWS; plane += ROWS) {
        TileRows.gather(memory, header, tileWords, from + plane, memory, block + plane);
      }
      DiagramBlock.step(memory, block, generations, TileLayout.RIM);
      int reach = 0;
      for (int plane = 0; plane < planes * ROWS; plane += ROWS) {
        reach |= TileRows.commit(memory, header + from + plane, to - from, memory, block + plane);
      }
      memory[reaches + index] = reach;
    }
  }

  @Override
  public void stepLeaves(int[] memory, int square, int to, int phase, int generations) {
    if (generations == SquareCache.GENERATIONS) {
      SquareCache.stepLeaves(memory, square, to);
      return;
    }
    int block = DiagramMemory.blockOf(memory, 0);
    int planes = DiagramMemory.planes(memory);
    for (int plane = 0; plane < planes; plane++) {
      LeafRows.gather(memory, square + 4 * plane, memory, block + plane * ROWS);
    }
    DiagramBlock.step(memory, block, generations, LEAF_WORDS);
    for (int plane = 0; plane < planes; plane++) {
      LeafRows.commit(memory, to + plane * LEAF_WORDS, memory, block + plane * ROWS);
    }
  }
}
