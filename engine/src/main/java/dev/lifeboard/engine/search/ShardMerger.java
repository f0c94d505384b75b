package dev.lifeboard.engine.search;

import dev.lifeboard.engine.message.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Joins the shards of one search, given in any order, into the result of a single run. */
public final class ShardMerger {
  private static final int MOST_NAMED = 10;

  private record Part(String name, SearchResult result) {}

  private final TreeMap<Integer, Part> parts = new TreeMap<>();

  /** Takes the result in the file {@code name}, unless it does not belong with those before. */
  public void add(String name, SearchResult result) {
    Shard shard = result.shard();
    if (!parts.isEmpty()) {
      Shard known = first().shard();
      int index = Math.min(shard.index(), known.count());
      result.require(first().soups(), new Shard(index, known.count(), known.soups()), name);
    }
    if (!shard.isWhole() && result.done() < shard.size()) {
      throw new InputException("search.unfinished", name, result.done(), shard.size());
    }
    Part twin = parts.put(shard.index(), new Part(name, result));
    if (twin != null) {
      throw new InputException("search.duplicate", twin.name(), name, shard.describe());
    }
  }

  /** Needs at least one shard, and refuses if any is missing. */
  public SearchResult merged() {
    int count = first().shard().count();
    List<String> missing = new ArrayList<>();
    for (int index = 1; index <= count && missing.size() <= MOST_NAMED; index++) {
      if (!parts.containsKey(index)) {
        missing.add(missing.size() < MOST_NAMED ? index + "/" + count : "…");
      }
    }
    if (!missing.isEmpty()) {
      throw new InputException("search.gap", String.join(", ", missing));
    }
    SearchResult whole = new SearchResult(first().soups(), Shard.WHOLE);
    parts.values().forEach(part -> whole.add(part.result()));
    return whole;
  }

  private SearchResult first() {
    return parts.firstEntry().getValue().result();
  }
}
