package dev.lifeboard.server.cli.census;

import dev.lifeboard.engine.analysis.Census;
import dev.lifeboard.engine.analysis.CensusObject;
import dev.lifeboard.engine.analysis.SoupSearch;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.server.cli.files.FileFaults;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/** Shares numbered soups out among threads and adds up what they leave, in whatever order. */
public final class SoupCensus {
  /** If most of this many first soups do not settle, the rule is given up. */
  private static final int TRIAL = 12;

  private static final int PROGRESS_MILLIS = 250;

  /**
   * The outcome of a census.
   *
   * @param objects how many there were of each apgcode, the commonest first
   * @param unsettled how many soups were given up, and left nothing to count
   */
  public record Totals(Map<String, Long> objects, long unsettled) {}

  private final Rule rule;
  private final List<SoupSearch> searches = new ArrayList<>();
  private final Map<String, Long> objects = new HashMap<>();
  private final AtomicLong unsettled = new AtomicLong();
  private final AtomicLong done = new AtomicLong();

  private SoupCensus(Rule rule, long seed, int threads) {
    this.rule = rule;
    for (int thread = 0; thread < threads; thread++) {
      searches.add(new SoupSearch(JvmUniverseFactory.create(), rule, seed));
    }
  }

  /**
   * Runs soups 0 to {@code soups - 1}, reporting now and then how many are done.
   *
   * @throws InputException if soups do not settle under this rule
   */
  public static Totals take(Rule rule, long seed, long soups, int threads, LongConsumer progress)
      throws InterruptedException {
    return new SoupCensus(rule, seed, threads).take(soups, progress);
  }

  private Totals take(long soups, LongConsumer progress) throws InterruptedException {
    long trial = Math.min(TRIAL, soups);
    runUpTo(trial, progress);
    if (2 * unsettled.get() > trial) {
      throw new InputException(
          "census.neverSettles",
          rule,
          unsettled.get(),
          trial,
          SoupSearch.MAX_CELLS,
          SoupSearch.MAX_GENERATIONS);
    }
    runUpTo(soups, progress);
    Map<String, Long> sorted = new LinkedHashMap<>();
    objects.entrySet().stream()
        .sorted(
            Map.Entry.<String, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
    return new Totals(sorted, unsettled.get());
  }

  private void runUpTo(long end, LongConsumer progress) throws InterruptedException {
    AtomicLong next = new AtomicLong(done.get());
    CompletableFuture<Void> all =
        CompletableFuture.allOf(
            searches.stream()
                .map(
                    search ->
                        CompletableFuture.runAsync(
                                () -> work(search, next, end), job -> new Thread(job).start())
                            // Once one thread has failed, the others must not run all the rest.
                            .whenComplete((nothing, failure) -> next.set(end)))
                .toArray(CompletableFuture<?>[]::new));
    while (true) {
      try {
        all.get(PROGRESS_MILLIS, TimeUnit.MILLISECONDS);
        return;
      } catch (TimeoutException stillRunning) {
        progress.accept(done.get());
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

  private void work(SoupSearch search, AtomicLong next, long end) {
    Map<String, Long> found = new HashMap<>();
    for (long number = next.getAndIncrement(); number < end; number = next.getAndIncrement()) {
      Census ash = search.ashOf(number);
      if (ash == null) {
        unsettled.incrementAndGet();
      } else {
        for (CensusObject object : ash.objects()) {
          found.merge(object.apgcode(), 1L, Long::sum);
        }
      }
      done.incrementAndGet();
    }
    synchronized (objects) {
      found.forEach((apgcode, count) -> objects.merge(apgcode, count, Long::sum));
    }
  }
}
