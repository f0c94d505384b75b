package dev.lifeboard.engine.kernel;

/** Shares a loop among threads. The engine starts none of its own, so its caller passes this in. */
public interface ParallelFor {
  int MAX_THREADS = 64;

  /** Uses only the thread that calls. */
  ParallelFor IN_ORDER =
      new ParallelFor() {
        @Override
        public int threads() {
          return 1;
        }

        @Override
        public boolean run(Kernel kernel, Routine routine, int from, int to, int grain) {
          kernel.run(routine, from, to);
          return true;
        }
      };

  /** The most threads that it will ever use, the caller's included. */
  int threads();

  /** How many of them have lately been ready for work. */
  default int threadsInUse() {
    return threads();
  }

  /**
   * Says that a board large enough to share has been opened, for threads that are slow to start.
   */
  default void prepare() {}

  /**
   * Cuts a range into slices, and runs the routine with the start and end of each.
   *
   * @param grain the least of the range that is worth a thread
   * @return false if a thread was lost. It writes no more, but anything that the routine writes may
   *     be incomplete, so the work must be done again.
   */
  boolean run(Kernel kernel, Routine routine, int from, int to, int grain);
}
