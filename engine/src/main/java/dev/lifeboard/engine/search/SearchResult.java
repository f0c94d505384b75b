package dev.lifeboard.engine.search;

import dev.lifeboard.engine.message.InputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a run of consecutive soups left. It grows as the soups that follow are added. */
public final class SearchResult {
  /** How many soups are kept for each object. */
  static final int SAMPLES = 5;

  /** How many are kept for each fate of those that do not settle. */
  static final int UNSETTLED_SAMPLES = 100;

  private final Soups soups;
  private final Shard shard;
  private final Map<String, Find> objects = new TreeMap<>();
  private final Map<Fate, Find> unsettled = new TreeMap<>();
  private long done;

  public SearchResult(Soups soups, Shard shard) {
    this.soups = soups;
    this.shard = shard;
  }

  public Soups soups() {
    return soups;
  }

  public Shard shard() {
    return shard;
  }

  /** How many soups have been run. */
  public long done() {
    return done;
  }

  /** By apgcode, the commonest first. */
  public Map<String, Find> objects() {
    return commonestFirst(objects);
  }

  /** The soups that did not settle, whose objects are not counted, the commonest fate first. */
  public Map<Fate, Find> unsettled() {
    return commonestFirst(unsettled);
  }

  public long objectCount() {
    return total(objects);
  }

  public long unsettledCount() {
    return total(unsettled);
  }

  /**
   * Refuses the file {@code name}, which holds this result, unless it is of the expected search.
   */
  public void require(Soups expected, Shard part, String name) {
    soups.require(expected, name);
    if (!shard.equals(part)) {
      throw new InputException("search.other.shard", name, shard.describe(), part.describe());
    }
  }

  /** Adds the result of the soups that come next. */
  void add(SearchResult later) {
    later.objects.forEach(this::addObject);
    later.unsettled.forEach(this::addUnsettled);
    addDone(later.done);
  }

  void addObject(String apgcode, Find find) {
    objects.merge(apgcode, find, (known, later) -> known.plus(later, SAMPLES));
  }

  void addUnsettled(Fate fate, Find find) {
    unsettled.merge(fate, find, (known, later) -> known.plus(later, UNSETTLED_SAMPLES));
  }

  void addDone(long count) {
    done += count;
  }

  private static long total(Map<?, Find> finds) {
    long total = 0;
    for (Find find : finds.values()) {
      total += find.count();
    }
    return total;
  }

  /** Equal counts keep the order of their keys. */
  private static <K> Map<K, Find> commonestFirst(Map<K, Find> finds) {
    List<Map.Entry<K, Find>> entries = new ArrayList<>(finds.entrySet());
    entries.sort((one, other) -> Long.compare(other.getValue().count(), one.getValue().count()));
    Map<K, Find> sorted = new LinkedHashMap<>();
    entries.forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
    return sorted;
  }
}
