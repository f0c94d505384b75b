package dev.lifeboard.server.jvm;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Slices;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Shares a routine among the caller and threads that it starts when they are first needed. Runs
 * come a tenth of a millisecond apart, which is about what waking a thread takes, so idle threads
 * spin for a while before they sleep. It serves one caller at a time.
 */
public final class ThreadPool implements ParallelFor, AutoCloseable {
  private static final int SPINS = 1 << 14;

  private final int threads;
  private final List<Thread> helpers = new ArrayList<>();
  private volatile @Nullable Job job;
  private volatile boolean closed;

  /** Up to this many threads, the caller's included. */
  public ThreadPool(int threads) {
    this.threads = Math.min(threads, MAX_THREADS);
  }

  @Override
  public int threads() {
    return threads;
  }

  @Override
  public boolean run(Kernel kernel, Routine routine, int from, int to, int grain) {
    int sharers = Math.min(threads, (to - from) / grain);
    if (sharers < 2) {
      return IN_ORDER.run(kernel, routine, from, to, grain);
    }
    Job shared = new Job(kernel, routine, from, to, sharers);
    job = shared;
    for (int number = 1; number < sharers; number++) {
      if (helpers.size() < number) {
        helpers.add(start(number));
      }
      LockSupport.unpark(helpers.get(number - 1));
    }
    shared.work(0);
    for (int spins = 0; shared.unfinished.get() > 0; spins++) {
      if (spins < SPINS) {
        Thread.onSpinWait();
      } else {
        LockSupport.parkNanos(1);
      }
    }
    job = null;
    if (shared.failure != null) {
      throw new IllegalStateException("A routine failed", shared.failure);
    }
    return true;
  }

  private Thread start(int number) {
    Thread helper = new Thread(() -> help(number), "stepper-" + number);
    helper.setDaemon(true);
    helper.start();
    return helper;
  }

  private void help(int number) {
    for (int spins = 0; !closed; ) {
      Job shared = job;
      if (shared != null && number < shared.sharers && shared.work(number)) {
        spins = 0;
      } else if (++spins < SPINS) {
        Thread.onSpinWait();
      } else {
        LockSupport.park();
        spins = 0;
      }
    }
  }

  @Override
  public void close() {
    closed = true;
    helpers.forEach(LockSupport::unpark);
  }

  private static final class Job {
    private final Kernel kernel;
    private final Routine routine;
    private final int from;
    private final int length;
    private final int sharers;
    private final AtomicIntegerArray taken;
    private final AtomicInteger unfinished;
    private volatile @Nullable Throwable failure;

    Job(Kernel kernel, Routine routine, int from, int to, int sharers) {
      this.kernel = kernel;
      this.routine = routine;
      this.from = from;
      this.length = to - from;
      this.sharers = sharers;
      this.taken = new AtomicIntegerArray(Slices.count(sharers));
      this.unfinished = new AtomicInteger(taken.length());
    }

    /** Does the slices that nobody has taken, and says whether there were any. */
    boolean work(int thread) {
      boolean any = false;
      int slices = taken.length();
      for (int turn = 0; turn < slices; turn++) {
        int slice = Slices.taken(thread, turn, sharers);
        if (taken.get(slice) == 0 && taken.compareAndSet(slice, 0, 1)) {
          any = true;
          try {
            kernel.run(
                routine,
                from + Slices.start(slice, length, sharers),
                from + Slices.start(slice + 1, length, sharers),
                thread);
          } catch (RuntimeException | Error e) {
            failure = e;
          } finally {
            unfinished.decrementAndGet();
          }
        }
      }
      return any;
    }
  }
}
