package dev.lifeboard.engine.algorithm.range;

import static dev.lifeboard.engine.algorithm.range.RangeLayout.BOTTOM;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.DOWN_X;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.DOWN_Y;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.FIRST_LAYER;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.LEFT;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PIECES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PIECES_END;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PIECE_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PLANE_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.RIGHT;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.RIGHT_X;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.RIGHT_Y;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SIDE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SOURCE_TILE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SOURCE_X;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SOURCE_Y;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TOP;

/** Copies one layer of a job's pieces into its window, which is bits, row by row. */
final class WindowPieces {
  private WindowPieces() {}

  static void gather(int[] memory, int job, int layer, int window, int rowWords) {
    for (int piece = memory[job + PIECES]; piece < memory[job + PIECES_END]; piece += PIECE_WORDS) {
      int plane = memory[piece + SOURCE_TILE] + memory[FIRST_LAYER] + layer * memory[PLANE_WORDS];
      if (memory[piece + RIGHT_X] == 1) {
        copyWords(memory, piece, plane, window, rowWords);
      } else {
        copyCells(memory, piece, plane, window, rowWords);
      }
    }
  }

  private static void copyWords(int[] memory, int piece, int plane, int window, int rowWords) {
    int side = memory[SIDE];
    int left = memory[piece + LEFT];
    int right = memory[piece + RIGHT];
    int down = memory[piece + DOWN_Y];
    for (int x = left & -32; x < right; x += 32) {
      int sourceX = memory[piece + SOURCE_X] + x - left;
      int shift = sourceX & 31;
      // One of the two words may lie beside the plane, but then the mask hides it.
      int mask = RangeLayout.columnsBetween(x, left, right);
      int from = plane + (sourceX >> 5) * side + memory[piece + SOURCE_Y];
      int end = window + memory[piece + BOTTOM] * rowWords;
      for (int to = window + memory[piece + TOP] * rowWords + (x >> 5); to < end; to += rowWords) {
        memory[to] |= (memory[from] >>> shift | memory[from + side] << 1 << (31 - shift)) & mask;
        from += down;
      }
    }
  }

  /** For a piece that an edge mirrors or turns. */
  private static void copyCells(int[] memory, int piece, int plane, int window, int rowWords) {
    int top = memory[piece + TOP];
    for (int y = top; y < memory[piece + BOTTOM]; y++) {
      int sourceX = memory[piece + SOURCE_X] + (y - top) * memory[piece + DOWN_X];
      int sourceY = memory[piece + SOURCE_Y] + (y - top) * memory[piece + DOWN_Y];
      for (int x = memory[piece + LEFT]; x < memory[piece + RIGHT]; x++) {
        int cell = memory[plane + (sourceX >> 5) * memory[SIDE] + sourceY] >>> sourceX & 1;
        memory[window + y * rowWords + (x >> 5)] |= cell << x;
        sourceX += memory[piece + RIGHT_X];
        sourceY += memory[piece + RIGHT_Y];
      }
    }
  }
}
