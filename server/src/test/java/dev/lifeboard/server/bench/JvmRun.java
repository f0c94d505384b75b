package dev.lifeboard.server.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times runs in a JVM of their own, so that the first pays for warming up as a user's does. */
public final class JvmRun implements Budget {
  private static final int RUNS = 3;

  /** Every run has a new universe, so only compiled code carries over to the later ones. */
  record Runs(Timing first, Timing warm) {}

  /** A cap, if given, is in megabytes and also asks for HashLife. */
  static Runs time(Path file, long generations, String... cap)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), JvmRun.class.getName()));
    command.addAll(List.of(file.toString(), Long.toString(generations)));
    command.addAll(List.of(cap));
    Process run =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(run.getInputStream().readAllBytes(), UTF_8);
    if (run.waitFor() != 0) {
      throw new IOException("The run of " + file + " failed");
    }
    List<Timing> runs =
        output
            .lines()
            .map(line -> line.split(" ", -1))
            .map(words -> new Timing(Double.parseDouble(words[0]), new BigInteger(words[1])))
            .toList();
    return new Runs(runs.get(0), runs.get(RUNS - 1));
  }

  public static void main(String[] args) throws IOException {
    UniverseFactory universes = JvmUniverseFactory.create();
    if (args.length > 2) {
      universes = universes.using(Algorithm.HASHLIFE).cappedAt(Integer.parseInt(args[2]));
    }
    Board board = PatternReader.read(Work.read(Path.of(args[0]))).board();
    BigInteger generations = new BigInteger(args[1]);
    Budget clock = new JvmRun();
    for (int run = 0; run < RUNS; run++) {
      InteractiveUniverse universe = universes.open(board);
      double start = clock.millis();
      universe.advance(generations, clock);
      double millis = clock.millis() - start;
      System.out.println(millis + " " + universe.population());
    }
  }

  @Override
  public double millis() {
    return System.nanoTime() / 1e6;
  }

  @Override
  public boolean spent() {
    return false;
  }
}
