package dev.lifeboard.engine.search;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Hands out the soups that a result still lacks, in batches, and adds what they left in the order
 * of their numbers. So at any moment the result is that of a shorter search, and can be resumed.
 */
public final class BatchQueue {
  /** The soups from {@code first} up to but not including {@code end}. */
  public record Batch(long first, long end) {}

  private final SearchResult result;
  private final long end;

  /** Batches that finished before an earlier one, by their first number. */
  private final Map<Long, SearchResult> early = new HashMap<>();

  private long next;

  /** Goes on until the result holds so many soups. */
  public BatchQueue(SearchResult result, long soups) {
    this.result = result;
    end = result.shard().first() + soups;
    next = awaited();
  }

  /** Up to so many soups, or null if all have been handed out. */
  public @Nullable Batch take(int size) {
    long first = next;
    next = Math.min(end, first + size);
    return first < end ? new Batch(first, next) : null;
  }

  public void finish(Batch batch, SearchResult found) {
    early.put(batch.first(), found);
    while (early.containsKey(awaited())) {
      result.add(Objects.requireNonNull(early.remove(awaited())));
    }
  }

  private long awaited() {
    return result.shard().first() + result.done();
  }
}
