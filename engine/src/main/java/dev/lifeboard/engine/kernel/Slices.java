package dev.lifeboard.engine.kernel;

/**
 * How a {@link ParallelFor} deals a range out. Each thread has the same slices from one run to the
 * next, so their cells stay in its cache; when it has done those, it takes any that others have
 * not.
 */
public final class Slices {
  private static final int PER_THREAD = 8;

  private Slices() {}

  public static int count(int threads) {
    return threads * PER_THREAD;
  }

  /** How far into a range of up to four million a slice starts. */
  public static int start(int slice, int length, int threads) {
    return slice * length / count(threads);
  }

  /** The slice that a thread tries at this turn. It takes the others' from their far ends. */
  public static int taken(int thread, int turn, int threads) {
    int own = thread * PER_THREAD;
    return turn < PER_THREAD
        ? own + turn
        : (own + count(threads) + PER_THREAD - 1 - turn) % count(threads);
  }
}
