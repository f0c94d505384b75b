package dev.lifeboard.server.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lifeboard.engine.Life;
import dev.lifeboard.server.cli.Main;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the code blocks of the manual as they are printed, in a folder outside the checkout. */
final class Examples {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```$");
  private static final String PYTHON =
      Objects.requireNonNullElse(System.getenv("LIFEBOARD_PYTHON"), "");

  private final Path folder;

  /**
   * The whole jar is not yet packed when tests run, so each jar names its classes in a manifest.
   */
  Examples(Path folder) throws IOException {
    this.folder = folder;
    jar(
        "lifeboard.jar",
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> !entry.endsWith("test-classes") && !entry.endsWith("-tests.jar"))
            .map(entry -> Path.of(entry).toUri().toString())
            .collect(Collectors.joining(" ")));
    jar(
        "engine-" + version() + ".jar",
        Life.class.getProtectionDomain().getCodeSource().getLocation().toString());
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    String flags = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Duser.language=en";
    script("java", "'" + java + "' " + flags + " -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8");
    script("lifeboard", "java -cp lifeboard.jar " + Main.class.getName());
  }

  static String page(String name) throws IOException {
    return Files.readString(Path.of("../docs", name));
  }

  static String version() throws IOException {
    return Files.readString(Path.of("../pom.xml")).replaceFirst("(?s).*?<version>(.*?)<.*", "$1");
  }

  /** The page's blocks in these languages, in order. */
  static List<String> blocks(String page, String... languages) {
    return BLOCK
        .matcher(page)
        .results()
        .filter(block -> List.of(languages).contains(block.group(1)))
        .map(block -> block.group(2))
        .toList();
  }

  /** Saves each Java class, runs the shell's blocks, and holds each transcript to its output. */
  void run(String page) throws IOException, InterruptedException {
    for (String source : blocks(page, "java")) {
      String name = source.replaceFirst("(?s).*?public class (\\w+).*", "$1");
      Files.writeString(folder.resolve(name + ".java"), source);
    }
    assertThat(blocks(page, "sh", "console")).isNotEmpty();
    for (String commands : blocks(page, "sh")) {
      outputOf("bash", "-ec", commands);
    }
    for (String transcript : blocks(page, "console")) {
      String commands = transcript.replaceAll("(?m)^(\\$ |.*\n)", "");
      assertThat(outputOf("bash", "-c", commands + "true"))
          .isEqualTo(transcript.replaceAll("(?m)^\\$ .*\n", ""));
    }
  }

  static void assumePython() {
    assumeTrue(!PYTHON.isEmpty(), "LIFEBOARD_PYTHON must name a Python with NumPy and pandas");
  }

  String python(String program) throws IOException, InterruptedException {
    return outputOf(PYTHON, "-c", program);
  }

  private String outputOf(String... command) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    // Java would announce these among the output.
    builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    Process process = builder.start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  private void jar(String name, String classPath) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, classPath);
    new JarOutputStream(Files.newOutputStream(folder.resolve(name)), manifest).close();
  }

  private void script(String name, String command) throws IOException {
    Path file = Files.createDirectories(folder.resolve("bin")).resolve(name);
    Files.writeString(file, "#!/bin/sh\nexec " + command + " \"$@\"\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }
}
