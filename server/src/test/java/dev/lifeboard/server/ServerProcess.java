package dev.lifeboard.server;

import dev.lifeboard.server.cli.Main;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The server as a process of its own with a 256 MB heap, for what only a process can show. */
public final class ServerProcess implements AutoCloseable {
  private final Process process;
  private final Path log;
  private final String url;

  /** Gives it no arguments at all: its settings come from the environment. */
  public ServerProcess(Path folder, Object database, Map<String, String> environment)
      throws IOException {
    log = Files.createTempFile(folder, "server", ".log");
    var builder = command(folder).redirectError(log.toFile());
    builder.environment().put("LIFEBOARD_PORT", "0");
    builder.environment().put("LIFEBOARD_DB", database.toString());
    builder.environment().putAll(environment);
    process = builder.start();
    Matcher address = Pattern.compile("http://\\S+").matcher("" + process.inputReader().readLine());
    if (!address.find()) {
      close();
      throw new AssertionError("The server did not start: " + log());
    }
    url = address.group();
  }

  /** Any command of the program, to be run in this folder. */
  public static ProcessBuilder command(Path folder, String... arguments) {
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> !entry.endsWith("test-classes"))
            .collect(Collectors.joining(File.pathSeparator));
    var builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx256m",
            "-XX:TieredStopAtLevel=1",
            "-Duser.language=en",
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            classPath,
            Main.class.getName());
    builder.command().addAll(List.of(arguments));
    return builder.directory(folder.toFile());
  }

  public String url() {
    return url;
  }

  public String log() {
    try {
      return Files.readString(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Sends SIGTERM. */
  public void askToStop() {
    process.toHandle().destroy();
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  /** Sends SIGKILL. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
