package dev.lifeboard.engine.algorithm.range;

import static dev.lifeboard.engine.algorithm.range.RangeLayout.BOTTOM;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.FIRST_LAYER;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.FOUND_BOX;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.HASH;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.LAYERS_OF_STATES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.LEFT;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.NEW_TILE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PLANES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PLANE_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.POPULATION;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.RIGHT;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SIDE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TOP;

import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;

/** Finishes a job's new tile, once it has its states: fills in its layers and the findings. */
final class MeasureTile implements Routine {
  @Override
  public int run(int[] memory, Stepper stepper, int job, int unused, int thread) {
    measure(memory, job);
    return 0;
  }

  static void measure(int[] memory, int job) {
    int side = memory[SIDE];
    int left = side;
    int top = side;
    int right = 0;
    int bottom = 0;
    int population = 0;
    int hash = 0;
    for (int x = memory[job + LEFT] & -32; x < memory[job + RIGHT]; x += 32) {
      int column = memory[job + NEW_TILE] + (x >> 5) * side;
      int columns = 0;
      for (int y = memory[job + TOP]; y < memory[job + BOTTOM]; y++) {
        int cells = memory[column + y];
        int spelling = cells;
        if (memory[FIRST_LAYER] != 0) {
          cells = ~RangeLayout.inState(memory, column + y, 0);
          spelling = cells == 0 ? 0 : fillLayers(memory, column + y);
        }
        if (cells != 0) {
          columns |= cells;
          top = Math.min(top, y);
          bottom = Math.max(bottom, y + 1);
          population += Integer.bitCount(cells);
          hash = mix(hash + x * side + y, spelling);
        }
      }
      if (columns != 0) {
        left = Math.min(left, x + Integer.numberOfTrailingZeros(columns));
        for (right = x; columns != 0; columns >>>= 1) {
          right++;
        }
      }
    }
    memory[job + FOUND_BOX + LEFT] = left;
    memory[job + FOUND_BOX + TOP] = top;
    memory[job + FOUND_BOX + RIGHT] = right;
    memory[job + FOUND_BOX + BOTTOM] = bottom;
    memory[job + POPULATION] = population;
    memory[job + HASH] = hash;
  }

  /** Returns a hash of the states at this word. */
  private static int fillLayers(int[] memory, int at) {
    int states = memory[LAYERS_OF_STATES];
    for (int entry = states + 1; entry < memory[states]; entry += 2) {
      memory[at + memory[FIRST_LAYER] + memory[entry + 1] * memory[PLANE_WORDS]] |=
          RangeLayout.inState(memory, at, memory[entry]);
    }
    int hash = 0;
    for (int plane = 0; plane < memory[PLANES]; plane++) {
      hash = mix(hash, memory[at + plane * memory[PLANE_WORDS]]);
    }
    return hash;
  }

  static int mix(int hash, int value) {
    int mixed = (hash ^ value) * 0x9E3779B1;
    return mixed ^ mixed >>> 15;
  }
}
