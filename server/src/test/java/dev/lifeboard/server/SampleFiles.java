package dev.lifeboard.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Files for the tests of opening, which the command line and the page must read alike. */
public final class SampleFiles {
  /** A cell in state 1 with no neighbours goes to state 2. */
  public static final String FADE_RULE =
      "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n";

  public static final String FADE_PATTERN = "x = 5, y = 1, rule = Fade\nA.A.B!\n";

  /** An R-pentomino, which has 11 cells at generation 10 of Life. */
  public static final String ANTI_LIFE =
      "x = 3, y = 3, rule = B0123478/S01234678:T20,20\nb2o$2o$bo!";

  private SampleFiles() {}

  /** That pattern and its rule, as a Mac might zip their folder. */
  public static byte[] fadeZip() throws IOException {
    return zip(
        Map.of(
            "__MACOSX/año/._dots.rle.gz", new byte[] {0, 5, 22, 7},
            "año/", new byte[0],
            "año/README.txt", "Two dots.".getBytes(UTF_8),
            "año/dots.rle.gz", gzipped(FADE_PATTERN.getBytes(UTF_8), 1),
            "año/rules/Fade.rule", ("\uFEFF" + FADE_RULE.replace("\n", "\r\n")).getBytes(UTF_8)));
  }

  public static byte[] zip(Map<String, byte[]> members) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> member : new TreeMap<>(members).entrySet()) {
        out.putNextEntry(new ZipEntry(member.getKey()));
        out.write(member.getValue());
      }
    }
    return bytes.toByteArray();
  }

  public static byte[] gzipped(byte[] content, int times) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      for (int time = 0; time < times; time++) {
        out.write(content);
      }
    }
    return bytes.toByteArray();
  }
}
