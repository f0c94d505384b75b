package dev.lifeboard.engine.algorithm.range;

import static dev.lifeboard.engine.algorithm.range.RangeLayout.BORN;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.LANES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.ONES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PARITIES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SURVIVING;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TERM_WORDS;

/**
 * The arithmetic of {@link dev.lifeboard.engine.rule.range.RunningSums}, on words that hold a cell
 * from each band in a lane of its own. Sums spill from lane to lane, but that cancels in a count.
 */
final class LaneSums {
  private LaneSums() {}

  /**
   * Transposes each few words of a line as a square of lanes. One word of 32 cells from each band
   * becomes words that have some cells from every band, and the other way round.
   */
  static void transpose(int[] memory, int line, int words) {
    if (memory[LANES] == 4) {
      for (int at = line; at < line + words; at += 4) {
        int evenAbove = (memory[at] & 0x00FF00FF) | (memory[at + 1] << 8 & 0xFF00FF00);
        int oddAbove = (memory[at] >>> 8 & 0x00FF00FF) | (memory[at + 1] & 0xFF00FF00);
        int evenBelow = (memory[at + 2] & 0x00FF00FF) | (memory[at + 3] << 8 & 0xFF00FF00);
        int oddBelow = (memory[at + 2] >>> 8 & 0x00FF00FF) | (memory[at + 3] & 0xFF00FF00);
        swapHalves(memory, at, at + 2, evenAbove, evenBelow);
        swapHalves(memory, at + 1, at + 3, oddAbove, oddBelow);
      }
    } else if (memory[LANES] == 2) {
      for (int at = line; at < line + words; at += 2) {
        swapHalves(memory, at, at + 1, memory[at], memory[at + 1]);
      }
    }
  }

  private static void swapHalves(int[] memory, int lowAt, int highAt, int first, int second) {
    memory[lowAt] = (first & 0xFFFF) | second << 16;
    memory[highAt] = first >>> 16 | (second & 0xFFFF0000);
  }

  /**
   * Spreads a transposed line out to a word for each column, summing along the row and along one
   * more direction at once. Returns the sum along the row.
   *
   * @param back the step of that direction, or more than reaches the zeros before the sums
   */
  static int spread(int[] memory, int line, int to, int columns, int back, int sumSoFar) {
    int ones = memory[ONES];
    int lanes = memory[LANES];
    int lastBit = 32 / lanes - 1;
    int sum = sumSoFar;
    for (int column = 0; column < columns; column += 8) {
      int cells = memory[line + ((column * lanes) >> 5)] >>> (column & lastBit);
      int at = to + column;
      int before = at - back;
      sum += cells & ones;
      memory[at] = sum + memory[before];
      sum += cells >>> 1 & ones;
      memory[at + 1] = sum + memory[before + 1];
      sum += cells >>> 2 & ones;
      memory[at + 2] = sum + memory[before + 2];
      sum += cells >>> 3 & ones;
      memory[at + 3] = sum + memory[before + 3];
      sum += cells >>> 4 & ones;
      memory[at + 4] = sum + memory[before + 4];
      sum += cells >>> 5 & ones;
      memory[at + 5] = sum + memory[before + 5];
      sum += cells >>> 6 & ones;
      memory[at + 6] = sum + memory[before + 6];
      sum += cells >>> 7 & ones;
      memory[at + 7] = sum + memory[before + 7];
    }
    return sum;
  }

  static void accumulate(int[] memory, int from, int to, int step) {
    for (int at = from; at < to; at++) {
      memory[at] += memory[at - step];
    }
  }

  /** Adds two terms to the counts of a row, or to every other one of them. */
  static void addTerms(
      int[] memory, int term, int from, int to, int toSums, int stride, int layerWords) {
    int first = toSums + placeOf(memory, term, stride, layerWords);
    int second = toSums + placeOf(memory, term + TERM_WORDS, stride, layerWords);
    int firstFactor = memory[term + 3];
    int secondFactor = memory[term + TERM_WORDS + 3];
    int step = memory[PARITIES];
    for (int at = from; at < to; at += step) {
      memory[at] += firstFactor * memory[at + first] + secondFactor * memory[at + second];
    }
  }

  private static int placeOf(int[] memory, int term, int stride, int layerWords) {
    return memory[term] + memory[term + 1] * stride + memory[term + 2] * layerWords;
  }

  /**
   * Puts a row of counts to one test, and flips the bits of those that pass in the thread's lines.
   * A count is its word from the first and last of four rows, less those from the middle two.
   * Returns 0 if none passed.
   */
  static int test(
      int[] memory, int test, int scratch, int words, int first, int second, int third, int last) {
    int bits = 32 / memory[LANES];
    int tops = memory[ONES] << (bits - 1);
    int bornFrom = memory[test];
    int bornTo = memory[test + 1];
    int survivesFrom = memory[test + 2];
    int survivesTo = memory[test + 3];
    int flipped = 0;
    int telling = memory[test + 4];
    for (int word = scratch, x = 0; word < scratch + words; word++, x += bits) {
      int born = (bornFrom ^ bornTo) >> 31;
      int surviving = (survivesFrom ^ survivesTo) >> 31;
      // No count exceeds that of the rectangle around all the word's squares, which fits a lane.
      int end = x + bits - 1;
      int all = memory[first + x] - memory[second + end] - memory[third + x] + memory[last + end];
      if (((all | all + telling) & tops) != 0) {
        born = 0;
        surviving = 0;
        for (int column = x; column < end; column += 2) {
          int a = first + column;
          int b = second + column;
          int c = third + column;
          int d = last + column;
          int count = memory[a] - memory[b] - memory[c] + memory[d];
          born = born >>> 1 | (((count + bornFrom) ^ (count + bornTo)) & tops);
          surviving = surviving >>> 1 | (((count + survivesFrom) ^ (count + survivesTo)) & tops);
          count = memory[a + 1] - memory[b + 1] - memory[c + 1] + memory[d + 1];
          born = born >>> 1 | (((count + bornFrom) ^ (count + bornTo)) & tops);
          surviving = surviving >>> 1 | (((count + survivesFrom) ^ (count + survivesTo)) & tops);
        }
      }
      memory[word + BORN] ^= born;
      memory[word + SURVIVING] ^= surviving;
      flipped |= born | surviving;
    }
    return flipped;
  }
}
