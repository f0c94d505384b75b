package dev.lifeboard.engine.search;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Symmetry;
import dev.lifeboard.engine.text.Member;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads a search's result as the maps, lists, strings and numbers of JSON. It is what
 * the command line prints, a checkpoint, a shard, and what the page stores.
 */
public final class ResultFormat {
  private static final int VERSION = 1;

  /** JSON's numbers are exact up to here. */
  private static final long MAX_COUNT = 1L << 53;

  private ResultFormat() {}

  public static Map<String, Object> write(SearchResult result) {
    Map<String, Object> objects = new LinkedHashMap<>();
    Map<String, Object> samples = new LinkedHashMap<>();
    result
        .objects()
        .forEach(
            (apgcode, find) -> {
              objects.put(apgcode, find.count());
              samples.put(apgcode, find.soups());
            });
    List<Object> unsettled = new ArrayList<>();
    result.unsettled().forEach((fate, find) -> unsettled.add(write(fate, find)));
    Soups soups = result.soups();
    Map<String, Object> all = new LinkedHashMap<>();
    all.put("soups", result.done());
    all.put("objects", objects);
    all.put("samples", samples);
    all.put("unsettled", unsettled);
    all.put("format", VERSION);
    all.put("rule", soups.ruleName());
    if (!soups.rule().equals(soups.ruleName())) {
      all.put("definition", soups.rule().substring(soups.ruleName().length() + 1));
    }
    all.put("symmetry", soups.symmetry().id());
    // As a number, JavaScript and jq would round it.
    all.put("seed", Long.toString(soups.seed()));
    if (!result.shard().isWhole()) {
      Map<String, Object> shard = new LinkedHashMap<>();
      shard.put("index", result.shard().index());
      shard.put("count", result.shard().count());
      shard.put("soups", result.shard().soups());
      all.put("shard", shard);
    }
    return all;
  }

  private static Map<String, Object> write(Fate fate, Find find) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("kind", fate.kind());
    entry.put("period", fate.period());
    entry.put("speed", fate.speed());
    entry.put("output", fate.output());
    entry.put("count", find.count());
    entry.put("samples", find.soups());
    return entry;
  }

  /**
   * Reads what {@link #write} gave.
   *
   * @throws InputException naming the field that is wrong, or if the format is a newer one
   */
  public static SearchResult read(@Nullable Object json) {
    Member all = new Member("search.damaged", "format", json);
    if (all.get("format").number(1, MAX_COUNT) > VERSION) {
      throw new InputException("search.newer");
    }
    Shard shard = all.has("shard") ? shardIn(all.get("shard")) : Shard.WHOLE;
    SearchResult result = new SearchResult(soupsIn(all), shard);
    result.addDone(all.get("soups").number(0, Math.min(Soups.MAX, shard.size())));
    Member objects = all.get("objects");
    for (String apgcode : objects.keys()) {
      result.addObject(apgcode, findOf(objects.get(apgcode), all.get("samples").get(apgcode)));
    }
    for (Member entry : all.get("unsettled").items()) {
      result.addUnsettled(fateIn(entry), findOf(entry.get("count"), entry.get("samples")));
    }
    return result;
  }

  private static Soups soupsIn(Member all) {
    BigInteger seed = NumberParser.integer(all.get("seed").text());
    if (seed == null || seed.bitLength() >= Long.SIZE) {
      throw all.get("seed").wrong();
    }
    String definition = all.has("definition") ? "\n" + all.get("definition").text() : "";
    return new Soups(
        all.get("rule").text() + definition,
        Symmetry.named(all.get("symmetry").text()),
        seed.longValue());
  }

  private static Shard shardIn(Member shard) {
    int count = (int) shard.get("count").number(1, Shard.MAX_COUNT);
    return new Shard(
        (int) shard.get("index").number(1, count), count, shard.get("soups").number(1, Soups.MAX));
  }

  private static Fate fateIn(Member entry) {
    Map<String, Long> output = new TreeMap<>();
    for (String apgcode : entry.get("output").keys()) {
      output.put(apgcode, entry.get("output").get(apgcode).number(1, MAX_COUNT));
    }
    if (!Fate.KINDS.contains(entry.get("kind").text())) {
      throw entry.get("kind").wrong();
    }
    int period = (int) entry.get("period").number(0, Integer.MAX_VALUE);
    return new Fate(entry.get("kind").text(), period, entry.get("speed").text(), output);
  }

  private static Find findOf(Member count, Member samples) {
    List<Long> soups = new ArrayList<>();
    samples.items().forEach(number -> soups.add(number.number(0, Soups.MAX)));
    return new Find(count.number(1, MAX_COUNT), soups);
  }
}
