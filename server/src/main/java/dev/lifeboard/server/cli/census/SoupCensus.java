package dev.lifeboard.server.cli.census;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.search.BatchQueue;
import dev.lifeboard.engine.search.SearchResult;
import dev.lifeboard.engine.search.SoupSearch;
import dev.lifeboard.server.cli.jobs.Jobs;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shares the soups that a result still lacks out among threads. */
public final class SoupCensus {
  private static final int BATCH = 16;

  private final SearchResult result;
  private final BatchQueue queue;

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
    Jobs.run(threads, census::work, () -> census.tell(progress));
  }

  private synchronized void tell(Consumer<SearchResult> progress) {
    progress.accept(result);
  }

  private void work(BooleanSupplier stopped) {
    SoupSearch search = newSearch();
    for (BatchQueue.Batch batch = take(stopped); batch != null; batch = take(stopped)) {
      SearchResult found = search.run(batch, tally -> {});
      synchronized (this) {
        queue.finish(batch, found);
      }
    }
  }

  private synchronized BatchQueue.@Nullable Batch take(BooleanSupplier stopped) {
    return stopped.getAsBoolean() ? null : queue.take(BATCH);
  }

  private SoupSearch newSearch() {
    return new SoupSearch(JvmUniverseFactory.create(), result.soups());
  }
}
