package dev.lifeboard.engine.algorithm.common;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;
import java.util.Arrays;

/**
 * The tiles or patches that the next round must step. They are marked as bits in a kernel's memory,
 * a set for each thread, and {@link #list} turns those into a list in the order of memory.
 */
public final class AwakeSet {
  // The first words of the memory say where the rest are.
  private static final int MARKS = 0;
  private static final int MARK_WORDS = 1;
  public static final int LIST = 2;

  /** The first word that is left for the owner's use. */
  public static final int END_OF_HEADER = 3;

  private static final Routine LIST_MARKED = new ListMarked();

  private final Kernel kernel;
  private final int threads;

  public AwakeSet(Kernel kernel, int threads) {
    this.kernel = kernel;
    this.threads = threads;
  }

  /** The words that it takes. After the list, the owner has a word for each place in it. */
  public static int words(int threads, int capacity) {
    return threads * markWords(capacity) + 2 * capacity;
  }

  /** Whole cache lines, so that no two threads write to one. */
  private static int markWords(int capacity) {
    return (capacity / 512 + 1) * 16;
  }

  /**
   * Takes reserved memory from {@code at} on, keeping the marks, for numbers below {@code
   * capacity}.
   */
  public void moveTo(int at, int capacity) {

    int[] memory = kernel.memory();
    int count = list();
    int[] marked = Arrays.copyOfRange(memory, memory[LIST], memory[LIST] + count);
    memory[MARKS] = at;
    memory[MARK_WORDS] = markWords(capacity);
    memory[LIST] = at + threads * markWords(capacity);
    Arrays.fill(memory, at, memory[LIST], 0);
    for (int number : marked) {
      mark(number);
    }
  }

  public void mark(int number) {
    mark(kernel.memory(), marksOf(kernel.memory(), 0), number, 1);
  }

  /** Where a thread's marks are. */
  public static int marksOf(int[] memory, int thread) {
    return memory[MARKS] + thread * memory[MARK_WORDS];
  }

  /** Marks a number if the lowest bit of {@code flag} is set, without a branch to mispredict. */
  public static void mark(int[] memory, int marks, int number, int flag) {
    memory[marks + (number >> 5)] |= (flag & 1) << number;
  }

  /** Lists the marked numbers where {@link #LIST} points, clears the marks, and counts them. */
  public int list() {
    return kernel.run(LIST_MARKED, threads, 0);
  }

  public int listed(int index) {
    return kernel.memory()[kernel.memory()[LIST] + index];
  }

  /** Marks again the first so many in the list, for a round that was given up. */
  public void unlist(int count) {
    for (int index = 0; index < count; index++) {
      mark(listed(index));
    }
  }

  private static final class ListMarked implements Routine {
    @Override
    public int run(int[] memory, Stepper stepper, int threads, int unused, int thread) {
      int words = memory[MARK_WORDS];
      int first = memory[MARKS];
      int list = memory[LIST];
      int next = list;
      for (int word = 0; word < words; word++) {
        int bits = 0;
        for (int set = 0, at = first + word; set < threads; set++, at += words) {
          if (memory[at] != 0) {
            bits |= memory[at];
            memory[at] = 0;
          }
        }
        for (; bits != 0; bits &= bits - 1) {
          memory[next++] = word << 5 | Integer.numberOfTrailingZeros(bits);
        }
      }
      return next - list;
    }
  }
}
