package dev.lifeboard.server.cli.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.Limits;
import dev.lifeboard.engine.format.OpenedFiles;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.format.PrintedBoard;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.message.InputException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/**
 * Gets a pattern file's text from the disk or standard input, plain, gzipped or in a zip. What the
 * text means is for {@link PatternReader}.
 */
public final class InputFile {
  /** The name that stands for standard input. */
  public static final String STANDARD = "-";

  private static final int CHUNK = 1 << 16;

  /** The share of the heap that a file's cells may take. */
  private static final int HEAP_PERCENT = 50;

  private InputFile() {}

  /** Reads the named file, or refuses it with an {@link InputException}. */
  public static PatternFile read(String name) {
    return read(name, ReadOptions.DEFAULT);
  }

  /**
   * Cells that this JVM has no room for are refused early, before it spends its time collecting
   * garbage.
   */
  public static PatternFile read(String name, ReadOptions options) {
    int room =
        (int)
            Math.min(
                options.megabytes(), (Runtime.getRuntime().maxMemory() >> 20) * HEAP_PERCENT / 100);
    try {
      return guarded(() -> filesIn(name).read(options.withMegabytes(room)));
    } catch (InputException refusal) {
      boolean heapTooSmall =
          room < options.megabytes() && refusal.problem().key().equals("pattern.tooIntricate");
      throw heapTooSmall ? FileFaults.outOfMemory() : refusal;
    }
  }

  /** Reads every board of a file that holds many. */
  public static List<PrintedBoard> readAll(String name, ReadOptions options) {
    return guarded(() -> filesIn(name).readAll(options));
  }

  /** The same for a file that is no pattern, with the reader that understands its text. */
  public static <T> T read(String name, Function<String, T> reader) {
    return guarded(() -> reader.apply(textOf(bytes(name))));
  }

  private interface Reading<T> {
    T result() throws IOException;
  }

  private static <T> T guarded(Reading<T> reading) {
    try {
      return reading.result();
    } catch (IOException | InvalidPathException failure) {
      throw new InputException("file.cannotRead", FileFaults.describe(failure));
    } catch (OutOfMemoryError full) {
      throw FileFaults.outOfMemory();
    }
  }

  /** Opens a text of any length, plain or gzipped, to be read a line at a time. */
  public static BufferedReader lines(String name) throws IOException {
    InputStream in =
        new BufferedInputStream(
            name.equals(STANDARD) ? System.in : Files.newInputStream(Path.of(name)));
    in.mark(2);
    boolean packed = isGzip(in.readNBytes(2));
    in.reset();
    return new BufferedReader(decoding(packed ? new GZIPInputStream(in, CHUNK) : in));
  }

  private static OpenedFiles filesIn(String name) throws IOException {
    byte[] bytes = bytes(name);
    if (OpenedFiles.isZip(bytes)) {
      return ZipMembers.of(name, bytes);
    }
    OpenedFiles single = new OpenedFiles(List.of(name), null);
    single.add(0, textOf(bytes));
    return single;
  }

  /** The text of a file, plain or gzipped. */
  static String textOf(byte[] bytes) throws IOException {
    try {
      byte[] plain = inflated(bytes);
      return Format.isBinary(plain)
          ? new String(plain, ISO_8859_1)
          : IOUtils.toString(decoding(new ByteArrayInputStream(plain)));
    } catch (ZipException | EOFException damaged) {
      throw new InputException("format.gzip");
    }
  }

  /**
   * Despite its name, this reader suits any text: UTF-8, unless a byte order mark says otherwise.
   */
  private static Reader decoding(InputStream bytes) throws IOException {
    return XmlStreamReader.builder().setInputStream(bytes).setCharset(UTF_8).get();
  }

  private static boolean isGzip(byte[] start) {
    return start.length >= 2
        && ((start[0] & 0xFF) | ((start[1] & 0xFF) << 8)) == GZIPInputStream.GZIP_MAGIC;
  }

  private static byte[] bytes(String name) throws IOException {
    if (name.equals(STANDARD)) {
      return bytes(System.in);
    }
    Path path = Path.of(name);
    if (Files.isRegularFile(path)) {
      requireWithinLimit(Files.size(path));
      return Files.readAllBytes(path);
    }
    try (InputStream pipe = Files.newInputStream(path)) {
      return bytes(pipe);
    }
  }

  private static byte[] bytes(InputStream stream) throws IOException {
    byte[] bytes = stream.readNBytes(Limits.BYTES + 1);
    requireWithinLimit(bytes.length);
    return bytes;
  }

  /** Inflates twice, first only to measure, so that a gzip bomb is refused in no memory at all. */
  private static byte[] inflated(byte[] bytes) throws IOException {
    if (!isGzip(bytes)) {
      return bytes;
    }
    int size = 0;
    try (InputStream measured = new GZIPInputStream(new ByteArrayInputStream(bytes), CHUNK)) {
      byte[] chunk = new byte[CHUNK];
      for (int read = 0; read >= 0; read = measured.read(chunk)) {
        size += read;
        requireWithinLimit(size);
      }
    }
    try (InputStream kept = new GZIPInputStream(new ByteArrayInputStream(bytes), CHUNK)) {
      byte[] text = new byte[size];
      kept.readNBytes(text, 0, size);
      return text;
    }
  }

  private static void requireWithinLimit(long size) {
    if (size > Limits.BYTES) {
      throw new InputException("format.tooLarge", Limits.MEGABYTES);
    }
  }
}
