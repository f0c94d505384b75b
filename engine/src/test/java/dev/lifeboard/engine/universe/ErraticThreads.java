package dev.lifeboard.engine.universe;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Slices;
import java.util.Random;

/**
 * Runs even the smallest loop in slices, in any order and as any thread, and now and then loses
 * one.
 */
public final class ErraticThreads implements ParallelFor {
  private static final int THREADS = 3;

  private final Random random;

  public ErraticThreads(long seed) {
    random = new Random(seed);
  }

  @Override
  public int threads() {
    return THREADS;
  }

  @Override
  public boolean run(Kernel kernel, Routine routine, int from, int to, int grain) {
    int lostTurn = random.nextInt(20 * Slices.count(THREADS));
    int first = random.nextInt(THREADS);
    for (int turn = 0; turn < Slices.count(THREADS); turn++) {
      int slice = Slices.taken(first, turn, THREADS);
      if (turn != lostTurn) {
        kernel.run(
            routine,
            from + Slices.start(slice, to - from, THREADS),
            from + Slices.start(slice + 1, to - from, THREADS),
            random.nextInt(THREADS));
      }
    }
    return lostTurn >= Slices.count(THREADS);
  }
}
