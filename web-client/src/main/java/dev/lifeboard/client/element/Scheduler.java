package dev.lifeboard.client.element;

import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.worker.SliceLoop;
import java.util.ArrayList;
import java.util.List;

/**
 * Shares the host page's thread among the boards that are in view or have work to finish, and
 * renders those. It holds no other, so a board out of view costs nothing and a removed one is
 * freed.
 */
final class Scheduler {
  /** For all boards together. The page has its turn after each. */
  private static final double SLICE_MILLIS = 8;

  private static final List<Runner> ACTIVE = new ArrayList<>();
  private static final SliceLoop LOOP = new SliceLoop(Scheduler::slice);

  private Scheduler() {}

  /** Hears that a board was told something. */
  static void wake(Runner runner) {
    if (!ACTIVE.contains(runner)) {
      ACTIVE.add(runner);
    }
    LOOP.wake();
    Redraw.request();
  }

  static void render() {
    new ArrayList<>(ACTIVE).forEach(Runner::render);
  }

  private static double slice() {
    List<Runner> runners = new ArrayList<>(ACTIVE);
    double soonest = SliceLoop.IDLE;
    for (Runner runner : runners) {
      double wait = runner.slice(SLICE_MILLIS / runners.size());
      if (wait >= 0) {
        soonest = soonest < 0 ? wait : Math.min(soonest, wait);
      } else if (!runner.isInView()) {
        ACTIVE.remove(runner);
      }
    }
    return soonest;
  }
}
