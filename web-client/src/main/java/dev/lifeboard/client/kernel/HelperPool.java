package dev.lifeboard.client.kernel;

import dev.lifeboard.client.protocol.HelperOrder;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.wasm.WasmModule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.workers.Worker;

/**
 * Shares routines with {@link HelperWorker helper workers}, which it starts for the first large
 * board. Until one is ready, and wherever memory cannot be shared, the caller does all the work.
 *
 * <p>Browsers are slow to free shared memory, so there is only one, which is lent to whichever
 * kernel is busy.
 */
public final class HelperPool implements ParallelFor {
  private static final int MAX_POOL = 16;

  /**
   * A slice takes about a millisecond, so a helper that is silent for this long is taken for dead.
   */
  private static final int LOST_MILLIS = 500;

  private static final int MAX_LOSSES = 3;

  /** Moving this many words takes about as long as the least run that is worth sharing. */
  private static final int WORDS_PER_RUN = 1 << 16;

  private final int threads;
  private final List<Worker> helpers = new ArrayList<>();
  private int losses;

  /** From the first helper that was ready. */
  private @Nullable JSObject sharedRoutines;

  private @Nullable Shared shared;
  private @Nullable WasmKernel borrower;
  private @Nullable Kernel waiting;
  private int runsWaited;
  private int orders;
  private double lastRunAt = Double.NEGATIVE_INFINITY;

  private record Shared(WebAssembly.Memory memory, SharedJob job) {}

  /** Up to this many threads, the caller's included. */
  public HelperPool(int wanted) {
    threads = canShare() ? Math.min(wanted, MAX_POOL) : 1;
  }

  @JSBody(script = "return navigator.hardwareConcurrency || 1;")
  public static native int cores();

  @JSBody(script = "return !!(self.crossOriginIsolated && self.Worker);")
  private static native boolean canShare();

  @Override
  public int threads() {
    return threads;
  }

  /** Those that have had work in the last second. */
  @Override
  public int threadsInUse() {
    return shared == null || isIdle() ? 1 : shared.job.threadsThatWorked();
  }

  private boolean isIdle() {
    return Performance.now() - lastRunAt > HelperWorker.IDLE_MILLIS / 2.0;
  }

  @Override
  public void prepare() {
    while (helpers.size() < threads - 1 && losses < MAX_LOSSES) {
      Worker helper = newHelper();
      helper.onMessage(ready -> sharedRoutines = (JSObject) ready.getData());
      // Its failure is not the board's.
      helper.onError(failure -> failure.preventDefault());
      helpers.add(helper);
    }
  }

  @JSBody(script = "return new Worker(location.href, {name: 'helper-worker'});")
  private static native Worker newHelper();

  @Override
  public boolean run(Kernel kernel, Routine routine, int from, int to, int grain) {
    int sharers = Math.min(threads, (to - from) / grain);
    Shared lent = sharers > 1 && kernel instanceof WasmKernel wasm ? lendTo(wasm) : null;
    if (lent == null) {
      return IN_ORDER.run(kernel, routine, from, to, grain);
    }
    JSObject routines = ((WasmKernel) kernel).routines();
    lent.job.offer(WebAssembly.placeOf(routines, routine.getClass().getName()), from, to, sharers);
    lent.job.work(WebAssembly.inOrder(routines), orders, 0);
    lastRunAt = Performance.now();
    if (lent.job.awaitEnd(LOST_MILLIS)) {
      return true;
    }
    // The helper may only be late, so the memory that it can write to is given up as well.
    losses++;
    close();
    return false;
  }

  /**
   * The shared memory, if this kernel is in it or has by now waited long enough to repay the move.
   */
  private @Nullable Shared lendTo(WasmKernel kernel) {
    prepare();
    JSObject routines = sharedRoutines;
    boolean moving = kernel != borrower;
    runsWaited = kernel == waiting ? runsWaited + 1 : 0;
    waiting = kernel;
    if (routines == null || (moving && runsWaited < kernel.length() / WORDS_PER_RUN)) {
      return null;
    }
    try {
      Shared lent = shared;
      if (lent == null) {
        lent =
            new Shared(
                WebAssembly.newSharedMemory(WasmModule.MAX_SHARED_PAGES),
                SharedJob.forThreads(threads));
        shared = lent;
      }
      if (moving) {
        takeBack();
        kernel.moveToShared(lent.memory, routines);
        borrower = kernel;
      }
      if (moving || isIdle()) {
        order(lent, kernel.rule.forSharedMemory());
      }
      return lent;
    } catch (RuntimeException noMemory) {
      losses = MAX_LOSSES;
      sharedRoutines = null;
      return null;
    }
  }

  private void order(Shared lent, JSObject stepper) {
    lent.job.announce(++orders);
    for (int index = 0; index < helpers.size(); index++) {
      helpers
          .get(index)
          .postMessage(HelperOrder.of(orders, index + 1, stepper, lent.memory, lent.job.words));
    }
  }

  private void takeBack() {
    if (borrower != null) {
      borrower.moveToOwn();
      borrower = null;
    }
  }

  /** Ends the helpers, and lets go of the shared memory. */
  private void close() {
    helpers.forEach(Worker::terminate);
    helpers.clear();
    sharedRoutines = null;
    takeBack();
    shared = null;
  }
}
