package dev.lifeboard.engine.kernel;

/**
 * A memory of words, and the means to run {@link Routine routines} on it with one rule's {@link
 * Stepper}.
 */
public interface Kernel {
  /**
   * The memory as it is now. Ask again after {@link #reserve} and after any {@link ParallelFor} has
   * run, even on another kernel: in a browser the old array would drop writes in silence.
   */
  int[] memory();

  /** Makes the memory at least this many words long, adding zeros, and returns it. */
  int[] reserve(int words);

  /** Runs a routine on the thread that calls, whose number from {@link ParallelFor} is given. */
  int run(Routine routine, int a, int b, int thread);

  /** Runs a routine on the thread that owns this kernel. */
  default int run(Routine routine, int a, int b) {
    return run(routine, a, b, 0);
  }

  /** Where in a plane of a tile a row is. */
  int tileWordOf(int row);

  /** How many times as long a cell takes in {@link Stepper#stepPatch} as in whole rows. */
  double patchCost();
}
