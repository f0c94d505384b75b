package dev.lifeboard.client.life.experiment;

import dev.lifeboard.engine.experiment.Results;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Keeps workers supplied with the trials that some results still lack. */
final class TrialQueue {
  private static final int LARGEST_BATCH = 256;

  /** Runs some of the trials that it is given, at least one, and hands back their readings. */
  interface Runner {
    void run(int[] runs, Consumer<int[]> whenDone);
  }

  private final Results results;
  private final Runnable onReadings;
  private final Deque<Integer> waiting = new ArrayDeque<>();
  private final Deque<Runner> idle = new ArrayDeque<>();
  private final int runners;

  TrialQueue(Results results, List<Runner> team, Runnable onReadings) {
    this.results = results;
    this.onReadings = onReadings;
    runners = team.size();
    idle.addAll(team);
    for (int run = 0; run < results.experiment().runs(); run++) {
      if (!results.has(run)) {
        waiting.add(run);
      }
    }
  }

  /** A batch is a share of what is left, so that no runner is idle while another has much to do. */
  void supply() {
    while (!idle.isEmpty() && !waiting.isEmpty()) {
      int[] batch = new int[Math.min(LARGEST_BATCH, 1 + waiting.size() / (4 * runners))];
      for (int at = 0; at < batch.length; at++) {
        batch[at] = waiting.removeFirst();
      }
      Runner runner = idle.removeFirst();
      runner.run(batch, readings -> takeBack(runner, batch, readings));
    }
  }

  private void takeBack(Runner runner, int[] batch, int[] readings) {
    results.unpack(readings);
    for (int at = batch.length - 1; at >= 0; at--) {
      if (!results.has(batch[at])) {
        waiting.addFirst(batch[at]);
      }
    }
    idle.add(runner);
    onReadings.run();
    supply();
  }
}
