package dev.lifeboard.engine.search;

import dev.lifeboard.engine.message.Message;

/**
 * One of {@code count} runs of consecutive numbers that together are the first {@code soups}.
 *
 * @param index from 1
 */
public record Shard(int index, int count, long soups) {
  public static final int MAX_COUNT = 1_000_000;

  /** A search that is not divided, and can always go further. */
  public static final Shard WHOLE = new Shard(1, 1, Long.MAX_VALUE);

  public long first() {
    return soups * (index - 1) / count;
  }

  public long size() {
    return soups * index / count - first();
  }

  public boolean isWhole() {
    return soups == WHOLE.soups;
  }

  Message describe() {
    return isWhole() ? Message.of("search.whole") : Message.of("search.shard", index, count, soups);
  }
}
