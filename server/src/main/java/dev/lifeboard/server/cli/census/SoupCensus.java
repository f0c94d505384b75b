package dev.lifeboard.server.cli.census;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.search.BatchQueue;
import dev.lifeboard.engine.search.SearchResult;
import dev.lifeboard.engine.search.SoupSearch;
import dev.lifeboard.server.cli.files.FileFaults;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shares the soups that a result still lacks out among threads. */
public final class SoupCensus {
  private static final int BATCH = 16;
  private static final int PROGRESS_MILLIS = 250;

  private final SearchResult result;
  private final BatchQueue queue;
  private volatile boolean stopped;

  private SoupCensus(SearchResult result, long soups) {
    this.result = result;
    queue = new BatchQueue(result, soups);
  }

  /**
   * Runs soups until the result holds so many. The result stands still while {@code progress} is
   * told of it, which happens now and then.
   *
   * @throws InputException if soups do not settle under this rule
   */
  public static void complete(
      SearchResult result, long soups, int threads, Consumer<SearchResult> progress)
      throws InterruptedException {
    SoupCensus census = new SoupCensus(result, soups);
    // Every shard judges by the same first soups, as the single run would.
    census.newSearch().requireSettling(result.shard().isWhole() ? soups : result.shard().soups());
    try {
      census.run(threads, progress);
    } finally {
      census.stopped = true;
    }
  }

  private void run(int threads, Consumer<SearchResult> progress) throws InterruptedException {
    CompletableFuture<?>[] jobs = new CompletableFuture<?>[threads];
    Arrays.setAll(
        jobs,
        thread ->
            CompletableFuture.runAsync(this::work, job -> new Thread(job).start())
                // Once one thread has failed, the others must not run all the rest.
                .whenComplete((nothing, failure) -> stopped = true));
    CompletableFuture<Void> all = CompletableFuture.allOf(jobs);
    while (true) {
      try {
        all.get(PROGRESS_MILLIS, TimeUnit.MILLISECONDS);
        return;
      } catch (TimeoutException stillRunning) {
        synchronized (this) {
          progress.accept(result);
        }
      } catch (ExecutionException failure) {
        if (failure.getCause() instanceof OutOfMemoryError) {
          throw FileFaults.outOfMemory();
        }
        throw failure.getCause() instanceof InputException refusal
            ? refusal
            : new IllegalStateException(failure);
      }
    }
  }

  private void work() {
    SoupSearch search = newSearch();
    for (BatchQueue.Batch batch = take(); batch != null; batch = take()) {
      SearchResult found = search.run(batch, tally -> {});
      synchronized (this) {
        queue.finish(batch, found);
      }
    }
  }

  private synchronized BatchQueue.@Nullable Batch take() {
    return stopped ? null : queue.take(BATCH);
  }

  private SoupSearch newSearch() {
    return new SoupSearch(JvmUniverseFactory.create(), result.soups());
  }
}
