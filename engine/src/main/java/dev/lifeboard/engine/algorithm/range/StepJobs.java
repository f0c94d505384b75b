package dev.lifeboard.engine.algorithm.range;

import static dev.lifeboard.engine.algorithm.range.RangeLayout.BIRTHS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.BORN;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.BOTTOM;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.COUNTS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.DIRECTIONS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.EMPTY;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.HEADER_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.INVERTED;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.IS_SQUARE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.JOB_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.LANES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.LAYERS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.LEFT;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.NEW_TILE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.OLD_TILE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PARITIES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PARITY;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PLANES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PLANE_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.RANGE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.RIGHT;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SCRATCH;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SCRATCH_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SIDE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.STATES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SUMS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SURVIVING;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TERMS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TERM_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TESTS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TEST_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TILE_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TOP;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.WINDOW;

import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;

/** Does a range of jobs. Each writes only its new tile and its findings, so it can be redone. */
final class StepJobs implements Routine {
  @Override
  public int run(int[] memory, Stepper stepper, int first, int end, int thread) {
    for (int index = first; index < end; index++) {
      int job = HEADER_WORDS + index * JOB_WORDS;
      step(memory, job, memory[SCRATCH] + thread * memory[SCRATCH_WORDS]);
      MeasureTile.measure(memory, job);
    }
    return 0;
  }

  private static void step(int[] memory, int job, int scratch) {
    int range = memory[RANGE];
    int lanes = memory[LANES];
    int bits = 32 / lanes;
    int width = ((memory[job + RIGHT] + 31) & -32) - (memory[job + LEFT] & -32);
    int stride = (width + 2 * range + bits - 1) & -bits;
    // Cells that share a word must be all upright or all flipped.
    int band = (memory[job + BOTTOM] - memory[job + TOP] - 1) / lanes + memory[PARITIES];
    band &= -memory[PARITIES];
    int layerWords = (band + 2 * range) * stride;
    sum(memory, job, scratch, band, stride);

    RangeLayout.fill(
        memory, memory[job + NEW_TILE], memory[job + NEW_TILE] + memory[TILE_WORDS], 0);
    memory[job + BIRTHS] = 0;
    int words = width / bits;
    for (int row = 0; row < band; row++) {
      int y = memory[job + TOP] + row;
      int centres = scratch + memory[SUMS] + (row + range) * stride + range;
      if (memory[IS_SQUARE] == 0) {
        count(
            memory, scratch + COUNTS, width, memory[job + PARITY] + y, centres, stride, layerWords);
      }
      if (test(memory, scratch, words, centres, stride) == 0 && memory[PLANES] == 1) {
        continue;
      }
      LaneSums.transpose(memory, scratch + BORN, words);
      LaneSums.transpose(memory, scratch + SURVIVING, words);
      for (int lane = 0; lane < lanes && y < memory[job + BOTTOM]; lane++) {
        decide(memory, job, y, scratch + lane);
        y += band;
      }
    }
  }

  /** Makes the running sums of the window, one layer after another. */
  private static void sum(int[] memory, int job, int scratch, int band, int stride) {
    int lanes = memory[LANES];
    int rows = band + 2 * memory[RANGE];
    int rowWords = (stride + 31) >> 5;
    int window = scratch + memory[WINDOW];
    int sums = scratch + memory[SUMS];
    int direction = memory[DIRECTIONS] + 1;
    int directionsEnd = memory[memory[DIRECTIONS]];
    int at = sums;
    int sum = 0;
    for (int layer = 0; layer < memory[LAYERS]; layer++) {
      RangeLayout.fill(memory, window, window + (rows + (lanes - 1) * band) * rowWords, 0);
      WindowPieces.gather(memory, job, layer, window, rowWords);
      for (int row = 0; row < rows; row++) {
        for (int lane = 0; lane < lanes; lane++) {
          int from = window + (row + lane * band) * rowWords;
          for (int word = 0; word < rowWords; word++) {
            memory[scratch + word * lanes + lane] = memory[from + word];
          }
        }
        LaneSums.transpose(memory, scratch, rowWords * lanes);
        int back =
            direction < directionsEnd ? stepOf(memory, direction, stride) : at - sums + stride;
        sum = LaneSums.spread(memory, scratch, at, stride, back, sum);
        at += stride;
      }
    }
    for (direction += 2; direction < directionsEnd; direction += 2) {
      LaneSums.accumulate(memory, sums, at, stepOf(memory, direction, stride));
    }
  }

  private static int stepOf(int[] memory, int direction, int stride) {
    return memory[direction] + memory[direction + 1] * stride;
  }

  private static void count(
      int[] memory, int counts, int width, int parity, int centres, int stride, int layerWords) {
    RangeLayout.fill(memory, counts, counts + width, 0);
    for (int first = 0; first < memory[PARITIES]; first++) {
      int terms = memory[TERMS + ((first + parity) & (memory[PARITIES] - 1))];
      for (int term = terms + 1; term < memory[terms]; term += 2 * TERM_WORDS) {
        LaneSums.addTerms(
            memory, term, counts + first, counts + width, centres - counts, stride, layerWords);
      }
    }
  }

  /**
   * Leaves in the thread's lines which cells of a row would be born, and which would survive.
   * Returns 0 only if none would.
   */
  private static int test(int[] memory, int scratch, int words, int centres, int stride) {
    RangeLayout.fill(memory, scratch + BORN, scratch + BORN + words, memory[INVERTED]);
    RangeLayout.fill(memory, scratch + SURVIVING, scratch + SURVIVING + words, memory[INVERTED]);
    int across = 2 * memory[RANGE] + 1;
    int last = centres + memory[RANGE] * (stride + 1);
    int above = last - across * stride;
    int none = memory[EMPTY];
    int any = memory[INVERTED];
    for (int test = memory[TESTS] + 1; test < memory[memory[TESTS]]; test += TEST_WORDS) {
      if (memory[IS_SQUARE] == 0) {
        any |= LaneSums.test(memory, test, scratch, words, scratch + COUNTS, none, none, none);
      } else {
        any |=
            LaneSums.test(memory, test, scratch, words, above - across, above, last - across, last);
      }
    }
    return any;
  }

  /** Writes one row of the new tile. */
  private static void decide(int[] memory, int job, int y, int lines) {
    int left = memory[job + LEFT];
    int right = memory[job + RIGHT];
    int line = lines;
    int births = 0;
    for (int x = left & -32; x < right; x += 32) {
      int from = memory[job + OLD_TILE] + (x >> 5) * memory[SIDE] + y;
      int to = from - memory[job + OLD_TILE] + memory[job + NEW_TILE];
      int born = memory[line + BORN] & RangeLayout.columnsBetween(x, left, right);
      if (memory[PLANES] == 1) {
        born &= ~memory[from];
        memory[to] = born | (memory[from] & memory[line + SURVIVING]);
      } else {
        born &= age(memory, from, to, memory[line + SURVIVING]);
        memory[to] |= born;
      }
      births += Integer.bitCount(born);
      line += memory[LANES];
    }
    memory[job + BIRTHS] += births;
  }

  /**
   * Moves each occupied cell that does not survive on to its next state. Returns the empty ones.
   */
  private static int age(int[] memory, int from, int to, int surviving) {
    int empty = RangeLayout.inState(memory, from, 0);
    int carry = ~empty & ~(surviving & RangeLayout.inState(memory, from, 1));
    int staying = ~RangeLayout.inState(memory, from, memory[STATES] - 1);
    for (int at = 0; at < memory[PLANES] * memory[PLANE_WORDS]; at += memory[PLANE_WORDS]) {
      memory[to + at] = (memory[from + at] ^ carry) & staying;
      carry &= memory[from + at];
    }
    return empty;
  }
}
