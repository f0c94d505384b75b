package dev.lifeboard.client.life.search;

import dev.lifeboard.engine.search.BatchQueue;
import dev.lifeboard.engine.search.SearchResult;
import dev.lifeboard.engine.search.Soups;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;

/** Keeps workers supplied with batches of soups, each sized to take a fraction of a second. */
final class SearchRun {
  /** Long enough for the messages to cost little, and short enough for a live table. */
  private static final double BATCH_MILLIS = 300;

  private static final int LARGEST_BATCH = 4096;

  /** Runs one batch at a time. */
  interface Runner {
    void run(BatchQueue.Batch batch, Consumer<SearchResult> whenDone);
  }

  private final BatchQueue queue;
  private final DoubleSupplier clock;
  private final double began;
  private double soups;

  /** Adds to the result from where it stands. The clock is in milliseconds. */
  SearchRun(SearchResult result, DoubleSupplier clock) {
    this.clock = clock;
    queue = new BatchQueue(result, Soups.MAX);
    began = clock.getAsDouble();
  }

  void employ(Runner runner) {
    supply(runner, 1);
  }

  double soupsPerSecond() {
    return soups == 0 ? 0 : 1000 * soups / Math.max(1, clock.getAsDouble() - began);
  }

  private void supply(Runner runner, int size) {
    BatchQueue.Batch batch = queue.take(size);
    double sent = clock.getAsDouble();
    if (batch != null) {
      runner.run(
          batch,
          found -> {
            queue.finish(batch, found);
            soups += size;
            boolean quick = clock.getAsDouble() - sent < BATCH_MILLIS;
            supply(runner, quick ? Math.min(LARGEST_BATCH, 2 * size) : (size + 1) / 2);
          });
    }
  }
}
