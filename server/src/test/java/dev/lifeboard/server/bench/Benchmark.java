package dev.lifeboard.server.bench;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times the page and the JVM beside Golly, and prints the tables of docs/performance.md. */
@Command(name = "bench", mixinStandardHelpOptions = true)
public final class Benchmark implements Callable<Integer> {
  private static final String TURING = "Turing-Machine-3-state.rle";
  private static final String LIFE = "B3/S23";
  private static final String LIMITS = "limits";
  private static final String CENSUS = "census";
  private static final String HISTORY = "history";

  @Option(
      names = "--only",
      description = "Only rows whose name has this text; 'limits', 'census' or 'history'.")
  private String only = "";

  @Option(names = "--repeats", description = "Runs of each kind, of which the best counts.")
  private int repeats = 5;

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
      print("Chromium %s, Java %s%n", Browsers.chromium().version(), Runtime.version());
      print("| work | generations | Golly | its best setting | browser | JVM | JVM, warm |");
      print("|---|--:|--:|---|--:|--:|--:|");
      for (Work work : file == null ? usualWork() : List.of(Work.of(file, generations))) {
        if (work.name().contains(only)) {
          compare(work);
        }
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
    } finally {
      for (File written : folder.toFile().listFiles()) {
        Files.delete(written.toPath());
      }
      Files.delete(folder);
    }
    return 0;
  }

  private List<Work> usualWork() throws Exception {
    return List.of(
        Work.soup(LIFE, 2048, true, 1000, folder),
        Work.soup("B3678/S34678", 2048, true, 1000, folder),
        Work.soup("B2-a/S12", 2048, true, 1000, folder),
        // Golly takes minutes over a thousand generations of this.
        Work.soup("345/2/4", 2048, true, 64, folder),
        Work.soup(LIFE, 2048, false, 1000, folder),
        Work.fromGolly("line-puffer-unstable.rle", 16_384),
        Work.fromGolly("lidka-predecessor.rle", 262_144),
        Work.fromGolly("golly-ticker.rle", 1 << 20),
        Work.fromGolly("metapixel-galaxy.mc.gz", 1 << 20),
        Work.fromGolly(TURING, 1 << 30));
  }

  /** The three take turns, so that a slow spell of the machine falls on all of them. */
  private void compare(Work work) throws Exception {
    Golly golly = Golly.tunedFor(work);
    double theirs = Double.MAX_VALUE;
    List<Timing> page = new ArrayList<>();
    List<Timing> jvm = new ArrayList<>();
    List<Timing> warm = new ArrayList<>();
    for (int turn = 0; turn < repeats; turn++) {
      theirs = Math.min(theirs, golly.time());
      page.add(PageRun.time(address, work.file(), work.generations()));
      JvmRun.Runs runs = JvmRun.time(work.file(), work.generations());
      jvm.add(runs.first());
      warm.add(runs.warm());
    }
    // A torus ends with other cells than the unbounded soup that Golly is timed on.
    Timing.requireSamePopulation(
        work.name(), golly.populationOf(work.file()), List.of(page, jvm, warm));
    print(
        "| %s | %,d | %,.0f ms | %s | **%.2f** | **%.2f** | **%.2f** |",
        work.name(),
        work.generations(),
        theirs,
        golly.setting(),
        theirs / Timing.best(page),
        theirs / Timing.best(jvm),
        theirs / Timing.best(warm));
  }

  private void measureLimits() throws Exception {
    print("%n| measure | browser | JVM |%n|---|--:|--:|");
    Path gun =
        Files.writeString(
            folder.resolve("gun.rle"),
            "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
                + "10bo5bo7bo$11bo3bo$12b2o!");
    double[] toTrillion = bestOfBoth(gun, 1_000_000_000_000L);
    print("| Gosper gun to generation 10^12 | %.0f ms | %.0f ms |", toTrillion[0], toTrillion[1]);

    double[] small = bestOfBoth(Work.soup(LIFE, 2048, true, 0, folder).file(), 3200);
    double[] large = bestOfBoth(Work.soup(LIFE, 8192, true, 0, folder).file(), 200);
    print(
        "| Time per cell at 8192x8192 over that at 2048x2048 | %.2f | %.2f |",
        large[0] / small[0], large[1] / small[1]);

    Work turing = Work.fromGolly(TURING, 1 << 30);
    Timing page = PageRun.time(address + "?algorithm=hashlife&memory=128", turing.file(), 1 << 30);
    Timing jvm = JvmRun.time(turing.file(), 1 << 30, "128").first();
    Timing.requireSamePopulation(
        TURING,
        JvmRun.time(turing.file(), 1 << 30).first().population(),
        List.of(List.of(page, jvm)));
    print(
        "| The Turing row under a 128 MB cap | %,.0f ms | %,.0f ms |", page.millis(), jvm.millis());
    print("| Bits a cell of an 8192x8192 field, by heap in use | | %.2f |", bitsPerCell(8192, 100));
    print("| The same with the earlier copy that finds cycles | | %.2f |", bitsPerCell(8192, 1100));
  }

  private void measureCensus() throws InterruptedException {
    int soups = 10_000;
    double best = Double.MAX_VALUE;
    for (int turn = 0; turn < Math.min(repeats, 3); turn++) {
      long start = System.nanoTime();
      SoupCensus.take(LifeRule.LIFE, 0, soups, 1, done -> {});
      best = Math.min(best, (System.nanoTime() - start) / 1e9);
    }
    print("%nCensus of %,d soups on one thread: %,.0f soups a second", soups, soups / best);
  }

  private void measureHistory() throws Exception {
    print("%n| scrub after a million generations | median | slowest |%n|---|--:|--:|");
    for (String rule : List.of(LIFE, "B34/S34")) {
      List<Double> millis = ScrubRun.time(address, rule);
      print(
          "| %s | %.0f ms | %.0f ms |",
          rule, millis.get(millis.size() / 2), millis.get(millis.size() - 1));
    }
  }

  private double[] bestOfBoth(Path pattern, long steps) throws Exception {
    double[] best = {Double.MAX_VALUE, Double.MAX_VALUE};
    for (int turn = 0; turn < Math.min(repeats, 3); turn++) {
      best[0] = Math.min(best[0], PageRun.time(address, pattern, steps).millis());
      best[1] = Math.min(best[1], JvmRun.time(pattern, steps).first().millis());
    }
    return best;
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
