package dev.lifeboard.server.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import dev.lifeboard.server.jvm.ThreadPool;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times a run in a JVM of its own, so that it pays for warming up as a user's does. */
public final class JvmRun implements Budget {
  /** A cap, if given, is in megabytes and also asks for HashLife. */
  static Timing time(Path file, long generations, int threads, String... cap)
      throws IOException, InterruptedException {
    List<String> command = command(JvmRun.class, file, generations, threads);
    command.addAll(List.of(cap));
    Process run =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String[] words = new String(run.getInputStream().readAllBytes(), UTF_8).strip().split(" ", -1);
    if (run.waitFor() != 0) {
      throw new IOException("The run of " + file + " failed");
    }
    return new Timing(Double.parseDouble(words[0]), new BigInteger(words[1]));
  }

  /** What starts a class in a new JVM, in a list that may be added to. */
  static List<String> command(Class<?> main, Object... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    Stream.of(arguments).map(String::valueOf).forEach(command::add);
    return command;
  }

  public static void main(String[] args) throws IOException {
    UniverseFactory universes =
        JvmUniverseFactory.create().sharing(new ThreadPool(Integer.parseInt(args[2])));
    if (args.length > 3) {
      universes = universes.using(Algorithm.HASHLIFE).cappedAt(Integer.parseInt(args[3]));
    }
    InteractiveUniverse universe =
        universes.open(PatternReader.read(Work.read(Path.of(args[0]))).board());
    Budget clock = new JvmRun();
    double start = clock.millis();
    universe.advance(new BigInteger(args[1]), clock);
    System.out.println(clock.millis() - start + " " + universe.population());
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
