package dev.lifeboard.server.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/**
 * One thing to time.
 *
 * @param file what Lifeboard opens
 * @param gollyFile the same cells on an unbounded plane, which is Golly's fast case
 * @param algorithm Golly's for this rule; where it is HashLife, QuickLife is tried as well
 */
record Work(String name, Path file, Path gollyFile, long generations, String algorithm) {
  static final Path GOLLY_PATTERNS =
      Path.of(System.getenv().getOrDefault("GOLLY_PATTERNS", "/usr/share/golly/Patterns"));

  static Work soup(String rule, int side, boolean torus, long generations, Path folder)
      throws IOException {
    Board open = Board.of(RuleParser.parse(rule), Topology.INFINITE, Soup.of(side, side, 1, 35));
    Path unbounded = write(open, folder);
    return new Work(
        "%dx%d soup, %s, %s".formatted(side, side, rule, torus ? "torus" : "infinite"),
        torus ? write(open.withTopology(Topology.torus(side, side)), folder) : unbounded,
        unbounded,
        generations,
        open.rule().states() > 2 ? "Generations" : "HashLife");
  }

  /**
   * The same work for Golly's Larger than Life, which has a torus of its own. Before version 4 it
   * reads only MCell's spelling of the rule.
   */
  Work largerThanLife(String spelling) throws IOException {
    Files.writeString(file, read(file).replace(RuleParser.parse(spelling).toString(), spelling));
    return new Work(name, file, file, generations, "Larger than Life");
  }

  /** The same work for Golly's rule tables. */
  Work byTable() {
    return new Work(name, file, gollyFile, generations, "RuleLoader");
  }

  /** A file from Golly's own collection, found by its name. */
  static Work fromGolly(String name, long generations) throws IOException {
    try (var files = Files.find(GOLLY_PATTERNS, 8, (path, unused) -> path.endsWith(name))) {
      return of(
          files.findFirst().orElseThrow(() -> new IOException(name + " not in " + GOLLY_PATTERNS)),
          generations);
    }
  }

  static Work of(Path file, long generations) {
    return new Work(file.getFileName().toString(), file, file, generations, "HashLife");
  }

  static String read(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      InputStream plain = file.toString().endsWith(".gz") ? new GZIPInputStream(bytes) : bytes;
      return new String(plain.readAllBytes(), UTF_8);
    }
  }

  static Path write(Board board, Path folder) throws IOException {
    return Files.writeString(
        Files.createTempFile(folder, "soup", ".rle"), Format.RLE.write(PatternFile.of(board)));
  }
}
