package dev.lifeboard.server.bench;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.pattern.Symmetry;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.search.SearchResult;
import dev.lifeboard.engine.search.Shard;
import dev.lifeboard.engine.search.Soups;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.server.TestServer;
import dev.lifeboard.server.browser.Browsers;
import dev.lifeboard.server.cli.census.SoupCensus;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import java.io.File;
import java.lang.ref.Reference;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times the page and the JVM beside Golly, and prints the tables of docs/performance.md. */
@Command(name = "bench", mixinStandardHelpOptions = true)
public final class Benchmark implements Callable<Integer> {
  private static final int CORES = Runtime.getRuntime().availableProcessors();
  private static final String TWENTY = "twenty";
  private static final String LIMITS = "limits";
  private static final String CENSUS = "census";
  private static final String HISTORY = "history";
  private static final String BATCH = "batch";

  @Option(
      names = "--only",
      description =
          "Only rows whose name has this text; 'twenty', 'limits', 'census', 'history' or 'batch'.")
  private String only = "";

  @Option(names = "--repeats", description = "Runs of each kind, of which the median counts.")
  private int repeats = 7;

  @Option(names = "--file", description = "Time this pattern instead of the usual ones.")
  private Path file;

  @Option(names = "--gens", description = "Generations for --file.")
  private long generations = 1 << 16;

  private String address;
  private Path folder;

  public static void main(String[] args) {
    System.exit(new CommandLine(new Benchmark()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    folder = Files.createTempDirectory("bench");
    try (TestServer server = TestServer.start()) {
      address = server.url();
      print(
          "Chromium %s, Java %s, %d cores%n",
          Browsers.chromium().version(), Runtime.version(), CORES);
      print(
          "| work | generations | Golly | its best setting | browser | all threads | JVM | all threads |");
      print("|---|--:|--:|---|--:|--:|--:|--:|");
      for (Work work : file == null ? Suite.rows(folder) : List.of(Work.of(file, generations))) {
        if (work.name().contains(only)) {
          compare(work, 1, CORES);
        }
      }
      if (file == null && TWENTY.contains(only)) {
        compareSample();
      }
      if (file == null && LIMITS.contains(only)) {
        measureLimits();
      }
      if (file == null && CENSUS.contains(only)) {
        measureCensus();
      }
      if (file == null && HISTORY.contains(only)) {
        measureHistory();
      }
      if (file == null && BATCH.contains(only)) {
        print("%n%s", SoupBatch.compare(repeats));
      }
    } finally {
      for (File written : folder.toFile().listFiles()) {
        Files.delete(written.toPath());
      }
      Files.delete(folder);
    }
    return 0;
  }

  /**
   * Prints a row, and gives its ratios for the browser and then the JVM. All take turns, so that a
   * slow spell of the machine falls on all of them.
   */
  private double[] compare(Work work, int... threads) throws Exception {
    Golly golly = Golly.tunedFor(work);
    // A torus ends with other cells than the unbounded soup that Golly is timed on.
    BigInteger population = golly.populationOf(work.file());
    Runs theirs = new Runs();
    List<Runs> ours = Stream.generate(Runs::new).limit(2L * threads.length).toList();
    for (int turn = 0; turn < repeats; turn++) {
      theirs.add(golly.time());
      for (int column = 0; column < ours.size(); column++) {
        int count = threads[column % threads.length];
        Timing run =
            column < threads.length
                ? PageRun.time(address + "?threads=" + count, work.file(), work.generations())
                : JvmRun.time(work.file(), work.generations(), count);
        ours.get(column).add(run.millisIfEndingWith(population, work.name()));
      }
    }
    print(
        "| %s | %,d | %,.0f ms | %s | %s |",
        work.name(),
        work.generations(),
        theirs.median(),
        golly.setting(),
        ours.stream().map(theirs::over).collect(Collectors.joining(" | ")));
    return ours.stream().mapToDouble(runs -> theirs.median() / runs.median()).toArray();
  }

  private void compareSample() throws Exception {
    print("%n| pattern | generations | Golly | its best setting | browser | JVM |");
    print("|---|--:|--:|---|--:|--:|");
    DoubleSummaryStatistics page = new DoubleSummaryStatistics();
    DoubleSummaryStatistics jvm = new DoubleSummaryStatistics();
    for (Work work : Suite.sample()) {
      double[] ratios = compare(work, 1);
      page.accept(Math.log(ratios[0]));
      jvm.accept(Math.log(ratios[1]));
    }
    print("| the worst | | | | %.2f | %.2f |", Math.exp(page.getMin()), Math.exp(jvm.getMin()));
    print(
        "| the geometric mean | | | | %.2f | %.2f |",
        Math.exp(page.getAverage()), Math.exp(jvm.getAverage()));
  }

  private void measureLimits() throws Exception {
    print("%n| measure | browser | JVM |%n|---|--:|--:|");
    Path gun =
        Files.writeString(
            folder.resolve("gun.rle"),
            "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
                + "10bo5bo7bo$11bo3bo$12b2o!");
    double[] toTrillion = mediansOfBoth(gun, 1_000_000_000_000L);
    print("| Gosper gun to generation 10^12 | %.0f ms | %.0f ms |", toTrillion[0], toTrillion[1]);

    double[] small = mediansOfBoth(Work.soup(Suite.LIFE, 2048, true, 0, folder).file(), 3200);
    double[] large = mediansOfBoth(Work.soup(Suite.LIFE, 8192, true, 0, folder).file(), 200);
    print(
        "| Time per cell at 8192x8192 over that at 2048x2048 | %.2f | %.2f |",
        large[0] / small[0], large[1] / small[1]);

    Work turing = Work.fromGolly(Suite.TURING, 1 << 30);
    Timing page = PageRun.time(address + "?algorithm=hashlife&memory=128", turing.file(), 1 << 30);
    Timing jvm = JvmRun.time(turing.file(), 1 << 30, 1, "128");
    BigInteger uncapped = JvmRun.time(turing.file(), 1 << 30, 1).population();
    print(
        "| The Turing row under a 128 MB cap | %,.0f ms | %,.0f ms |",
        page.millisIfEndingWith(uncapped, Suite.TURING),
        jvm.millisIfEndingWith(uncapped, Suite.TURING));
    print(
        "| One frame of a whole 16384x16384 soup | %.0f ms | |",
        FrameRun.time(address, 16_384).median());
    print("| Bits a cell of an 8192x8192 field, by heap in use | | %.2f |", bitsPerCell(8192, 100));
    print("| The same with the earlier copy that finds cycles | | %.2f |", bitsPerCell(8192, 1100));
  }

  private void measureCensus() throws InterruptedException {
    int soups = 10_000;
    Runs runs = new Runs();
    for (int turn = 0; turn < repeats; turn++) {
      long start = System.nanoTime();
      Soups series = new Soups(LifeRule.LIFE.source(), Symmetry.C1, 0);
      SoupCensus.complete(new SearchResult(series, Shard.WHOLE), soups, 1, soFar -> {});
      runs.add((System.nanoTime() - start) / 1e6);
    }
    print(
        "%nCensus of %,d soups on one thread: %,.0f soups a second",
        soups, 1000 * soups / runs.median());
  }

  private void measureHistory() throws Exception {
    print("%n| scrub after a million generations | median | slowest |%n|---|--:|--:|");
    for (String rule : List.of(Suite.LIFE, "B34/S34")) {
      List<Double> millis = ScrubRun.time(address, rule);
      print(
          "| %s | %.0f ms | %.0f ms |",
          rule, millis.get(millis.size() / 2), millis.get(millis.size() - 1));
    }
  }

  private double[] mediansOfBoth(Path pattern, long steps) throws Exception {
    Runs page = new Runs();
    Runs jvm = new Runs();
    for (int turn = 0; turn < Math.min(repeats, 3); turn++) {
      page.add(PageRun.time(address + "?threads=1", pattern, steps).millis());
      jvm.add(JvmRun.time(pattern, steps, 1).millis());
    }
    return new double[] {page.median(), jvm.median()};
  }

  private static double bitsPerCell(int side, int steps) {
    Board board = Board.of(LifeRule.LIFE, Topology.torus(side, side), Soup.of(side, side, 1, 35));
    long before = heapInUse();
    InteractiveUniverse universe = JvmUniverseFactory.create().open(board);
    try {
      universe.advance(BigInteger.valueOf(steps), new JvmRun());
      return 8.0 * (heapInUse() - before) / side / side;
    } finally {
      Reference.reachabilityFence(universe);
      Reference.reachabilityFence(board);
    }
  }

  private static long heapInUse() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
