package dev.lifeboard.client.life.experiment;

import dev.lifeboard.engine.experiment.Results;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Keeps workers supplied with the trials that some results still lack. */
final class TrialDealer {
  private static final int LARGEST_HAND = 256;

  /** Runs some of the trials that it is given, at least one, and hands back their readings. */
  interface Runner {
    void run(int[] runs, Consumer<int[]> whenDone);
  }

  private final Results results;
  private final Runnable onReadings;
  private final Deque<Integer> waiting = new ArrayDeque<>();
  private final Deque<Runner> idle = new ArrayDeque<>();
  private final int runners;

  TrialDealer(Results results, List<Runner> team, Runnable onReadings) {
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

  /** A hand is a share of what is left, so that no runner is idle while another has much to do. */
  void deal() {
    while (!idle.isEmpty() && !waiting.isEmpty()) {
      int[] hand = new int[Math.min(LARGEST_HAND, 1 + waiting.size() / (4 * runners))];
      for (int at = 0; at < hand.length; at++) {
        hand[at] = waiting.removeFirst();
      }
      Runner runner = idle.removeFirst();
      runner.run(hand, readings -> takeBack(runner, hand, readings));
    }
  }

  private void takeBack(Runner runner, int[] hand, int[] readings) {
    results.unpack(readings);
    for (int at = hand.length - 1; at >= 0; at--) {
      if (!results.has(hand[at])) {
        waiting.addFirst(hand[at]);
      }
    }
    idle.add(runner);
    onReadings.run();
    deal();
  }
}
