package dev.lifeboard.server.bench;

import dev.lifeboard.engine.Life;
import dev.lifeboard.engine.universe.Universe;
import dev.lifeboard.server.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.file.PathUtils;

/** Times many soups run to files, by two commands and by a Java loop, from each JVM's start. */
public final class SoupBatch {
  private static final int SOUPS = 2400;
  private static final int GENERATIONS = 1000;

  private SoupBatch() {}

  /** The Java loop. Its argument is the folder to write to. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    for (int seed = 1; seed <= SOUPS; seed++) {
      Universe life = Life.soup(128, 128, 0.35, seed);
      life.advance(GENERATIONS);
      Files.writeString(folder.resolve(nameOf(seed)), Life.write(life, "rle"));
    }
  }

  /**
   * Lets the two take turns, checks that they write the same files, and gives a line of results.
   */
  static String compare(int repeats) throws IOException, InterruptedException {
    List<String> soup =
        JvmRun.command(Main.class, "soup", "--size=128x128", "--density=35", "--seed=1.." + SOUPS);
    soup.add("--out=soups/{name}.rle");
    List<String> run =
        JvmRun.command(Main.class, "run", "--gens=" + GENERATIONS, "--out=final/{name}.rle");
    for (int seed = 1; seed <= SOUPS; seed++) {
      run.add("soups/" + nameOf(seed));
    }
    Runs commands = new Runs();
    Runs loop = new Runs();
    for (int turn = 0; turn < repeats; turn++) {
      Path folder = Files.createTempDirectory("batch");
      try {
        commands.add(time(soup, folder) + time(run, folder));
        loop.add(time(JvmRun.command(SoupBatch.class, "loop"), folder));
        if (!PathUtils.directoryAndFileContentEquals(
            folder.resolve("final"), folder.resolve("loop"))) {
          throw new IOException("The commands and the loop wrote different boards");
        }
      } finally {
        PathUtils.deleteDirectory(folder);
      }
    }
    return String.format(
        Locale.ROOT,
        "%,d soups to files: two commands %,.0f ms, a Java loop %,.0f ms, ratio %s",
        SOUPS,
        commands.median(),
        loop.median(),
        commands.over(loop));
  }

  private static String nameOf(int seed) {
    return "soup-" + seed + ".rle";
  }

  private static double time(List<String> command, Path folder)
      throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    long start = System.nanoTime();
    if (builder.start().waitFor() != 0) {
      throw new IOException("A command failed in " + folder);
    }
    return (System.nanoTime() - start) / 1e6;
  }
}
