package dev.lifeboard.server.jvm;

import dev.lifeboard.engine.algorithm.Platform;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.kernel.Routine;
import java.util.concurrent.Semaphore;

/**
 * Gives a Java program that uses the engine what the command line has: bytecode, and every core.
 */
public final class JvmPlatform implements Platform {
  @Override
  public UniverseFactory universes() {
    return JvmUniverseFactory.create().sharing(new SharedPool());
  }

  /** Whoever finds the pool busy works alone. Its threads are daemons, and sleep when idle. */
  private static final class SharedPool implements ParallelFor {
    private final ThreadPool pool = new ThreadPool(Runtime.getRuntime().availableProcessors());
    private final Semaphore free = new Semaphore(1);

    @Override
    public int threads() {
      return pool.threads();
    }

    @Override
    public boolean run(Kernel kernel, Routine routine, int from, int to, int grain) {
      if (to - from < 2 * grain || !free.tryAcquire()) {
        return IN_ORDER.run(kernel, routine, from, to, grain);
      }
      try {
        return pool.run(kernel, routine, from, to, grain);
      } finally {
        free.release();
      }
    }
  }
}
