package dev.lifeboard.server;

import dev.lifeboard.server.cli.ServeCommand;
import dev.lifeboard.server.web.WebServer;
import dev.lifeboard.server.web.site.Release;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine;

/** The real server in this JVM, on a free loopback port, with a database of its own. */
public final class TestServer implements AutoCloseable {
  private static final SortedMap<String, byte[]> FILES = Release.packedFiles();

  /** What is in the jar. It is slow to make, so all tests share it. */
  public static final Release RELEASE = new Release(FILES);

  private final Path folder;
  private final List<String> flags;
  private WebServer server;
  private int port;

  private TestServer(Path folder, List<String> flags) {
    this.folder = folder;
    this.flags = flags;
  }

  /** Takes the flags of {@code lifeboard serve}. */
  public static TestServer start(String... flags) {
    try {
      var started = new TestServer(Files.createTempDirectory("lifeboard"), List.of(flags));
      started.restart();
      return started;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** That release's files, which a test may replace but must not write into. */
  public static SortedMap<String, byte[]> files() {
    return new TreeMap<>(FILES);
  }

  /** The app's root, ending in a slash. */
  public String url() {
    return "http://127.0.0.1:" + port + "/";
  }

  public int port() {
    return port;
  }

  public List<String> routes() {
    return server.routes();
  }

  /** The SQLite file, unless the flags named another database. */
  public Path database() {
    return folder.resolve("boards.db");
  }

  public void stop() {
    if (server != null) {
      server.close();
      server = null;
    }
  }

  /** Stops if need be, and starts again on the same port and database. */
  public void restart() {
    restartWith(RELEASE);
  }

  /** Restarts as another release of the app. */
  public void restartWith(Release release) {
    stop();
    List<String> args = new ArrayList<>(List.of("--port", "" + port, "--db", "" + database()));
    args.addAll(flags);
    ServeCommand command = new ServeCommand();
    new CommandLine(command)
        .setOverwrittenOptionsAllowed(true)
        .parseArgs(args.toArray(String[]::new));
    server = command.start(() -> release);
    port = server.port();
  }

  @Override
  public void close() {
    stop();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
      Files.delete(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
