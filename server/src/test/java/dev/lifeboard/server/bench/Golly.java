package dev.lifeboard.server.bench;

import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Board;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Finds the fastest way for {@code bgolly} to do a piece of work, by its own timestamps. */
final class Golly {
  private static final int LONGEST_MILLIS = 300_000;
  private static final int LOADING_MILLIS = 400;

  private record Setting(String algorithm, long step) {}

  private final Work work;
  private final Setting best;

  private Golly(Work work, Setting best) {
    this.work = work;
    this.best = best;
  }

  static Golly tunedFor(Work work) throws IOException, InterruptedException {
    Setting best = null;
    double fastest = LONGEST_MILLIS;
    for (Setting setting : settingsFor(work)) {
      double millis = time(work, setting, fastest);
      if (millis < fastest) {
        best = setting;
        fastest = millis;
      }
    }
    if (best == null) {
      throw new IOException("bgolly did not finish " + work.name());
    }
    return new Golly(work, best);
  }

  String setting() {
    return best.algorithm() + ", step " + best.step();
  }

  double time() throws IOException, InterruptedException {
    return time(work, best, LONGEST_MILLIS);
  }

  /** Counting cells is not stepping, so it has a run of its own. */
  BigInteger populationOf(Path file) throws IOException, InterruptedException {
    // Golly counts marks too, so live cells are counted under the plain rule.
    Board board = PatternReader.read(Work.read(file)).board();
    boolean marked = board.rule().hasMarks();
    Path plain = marked ? Work.write(board.withoutMarks(), file.getParent()) : file;
    Setting setting = marked ? new Setting("QuickLife", work.generations()) : best;
    List<String> counted = run(Work.of(plain, work.generations()), setting, LONGEST_MILLIS);
    return new BigInteger(counted.get(counted.size() - 1).replaceAll(".* pop |,", ""));
  }

  /** The likelier winners come first, so that the others can be cut short. */
  private static List<Setting> settingsFor(Work work) {
    long generations = work.generations();
    List<Setting> settings = new ArrayList<>();
    for (long step = generations; step > 0; step = step % 4 == 0 ? step / 4 : 0) {
      settings.add(new Setting(work.algorithm(), step));
    }
    if (Long.bitCount(generations) > 1) {
      settings.add(new Setting(settings.get(0).algorithm(), Long.lowestOneBit(generations)));
    }
    if (work.algorithm().equals("HashLife")) {
      settings.add(generations < 100_000 ? 0 : 1, new Setting("QuickLife", generations));
    }
    return settings;
  }

  private static double time(Work work, Setting setting, double toBeat)
      throws IOException, InterruptedException {
    List<String> stamps = run(work, setting, (long) toBeat + LOADING_MILLIS, "-q");
    return stamps.size() < 2
        ? Double.POSITIVE_INFINITY
        : 1000 * (seconds(stamps.get(stamps.size() - 1)) - seconds(stamps.get(0)));
  }

  private static double seconds(String line) {
    return Double.parseDouble(line.substring(0, line.indexOf(' ')));
  }

  /** The lines that start with a timestamp, or none if it failed or ran out of time. */
  private static List<String> run(Work work, Setting setting, long millis, String... flags)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("bgolly", "-b", "-M", "2000"));
    command.addAll(List.of(flags));
    command.addAll(List.of("-s", Work.GOLLY_PATTERNS.resolveSibling("Rules") + "/"));
    command.addAll(List.of("-a", setting.algorithm(), "-i", Long.toString(setting.step())));
    command.addAll(List.of("-m", Long.toString(work.generations()), work.gollyFile().toString()));
    Path output = Files.createTempFile("bgolly", ".txt");
    Process golly =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      if (!golly.waitFor(millis, TimeUnit.MILLISECONDS) || golly.exitValue() != 0) {
        return List.of();
      }
      return Files.readAllLines(output).stream().filter(line -> line.matches("\\d.*")).toList();
    } finally {
      golly.destroyForcibly().waitFor();
      Files.delete(output);
    }
  }
}
