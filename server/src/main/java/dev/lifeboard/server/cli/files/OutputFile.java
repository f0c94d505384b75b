package dev.lifeboard.server.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.lifeboard.engine.message.InputException;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;

/** Writes a file whole or not at all: a draft beside it takes its place once it is on the disk. */
public final class OutputFile {
  private static final String GZIP = ".gz";
  private static final String DRAFT = ".lifeboard-";
  private static final int BUFFER = 1 << 13;
  private static final int SYNCED_BUFFER = 1 << 22;

  /** One name serves all of a thread's drafts, since Java keeps each name until it exits. */
  private static final ThreadLocal<UUID> DRAFT_ID = ThreadLocal.withInitial(UUID::randomUUID);

  private enum Kind {
    RESULT,
    RECORD,
    SECRET
  }

  private interface Content<T> {
    T writeTo(OutputStream out) throws IOException;
  }

  private OutputFile() {}

  /** The name's ending in lower case, any {@code .gz} aside; empty if it has none. */
  public static String extension(String name) {
    String plain = name.substring(0, name.length() - (isGzip(name) ? GZIP.length() : 0));
    int dot = plain.lastIndexOf('.');
    return dot < 0 ? "" : plain.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /** Whether writing would replace a file. A device or a pipe is only ever written to. */
  public static boolean exists(String name) {
    return new File(name).isFile();
  }

  /** Gzips the content if the name ends in {@code .gz}. */
  public static void write(String name, byte[] content, boolean mayReplace) {
    fill(name, Kind.RECORD, mayReplace, whole(content));
  }

  /** The same, but it waits for the disk only if it replaces a file: a run may write thousands. */
  public static void writeResult(String name, byte[] content, boolean mayReplace) {
    fill(name, Kind.RESULT, mayReplace, whole(content));
  }

  private static Content<Integer> whole(byte[] content) {
    return out -> {
      out.write(content);
      return content.length;
    };
  }

  /** Makes the folders that a file's name leads through. */
  public static void makeFolders(String name) {
    File folder = new File(name).getParentFile();
    if (folder != null) {
      // If this fails, so does the write, which says why.
      folder.mkdirs();
    }
  }

  /** Streams text of any length, and gives the author's result. A new file is its owner's alone. */
  public static <T> T writePrivate(String name, boolean mayReplace, Function<Writer, T> author) {
    return fill(
        name,
        Kind.SECRET,
        mayReplace,
        file -> {
          try (Writer out = new OutputStreamWriter(file, UTF_8)) {
            return author.apply(out);
          } catch (UncheckedIOException failure) {
            throw failure.getCause();
          }
        });
  }

  private static <T> T fill(String name, Kind kind, boolean mayReplace, Content<T> plain) {
    Content<T> content =
        file -> {
          try (OutputStream out = isGzip(name) ? new GZIPOutputStream(file) : file) {
            return plain.writeTo(out);
          }
        };
    try {
      Path named = Path.of(name);
      if (Files.exists(named) && !Files.isRegularFile(named)) {
        // A device or a pipe must be written to, never replaced.
        return stream(content, named, WRITE);
      }
      return replace(Files.exists(named) ? named.toRealPath() : named, kind, mayReplace, content);
    } catch (FileAlreadyExistsException taken) {
      throw new InputException("file.exists", name);
    } catch (IOException | InvalidPathException failure) {
      throw new InputException("file.cannotWrite", name, FileFaults.describe(failure));
    }
  }

  private static <T> T replace(Path target, Kind kind, boolean mayReplace, Content<T> content)
      throws IOException {
    Path folder = target.toAbsolutePath().resolveSibling("");
    Path draft =
        kind == Kind.SECRET
            ? Files.createTempFile(folder, DRAFT, ".tmp")
            : Files.createFile(folder.resolve(DRAFT + DRAFT_ID.get() + ".tmp"));
    // This covers Ctrl-C, which skips the finally block.
    draft.toFile().deleteOnExit();
    try {
      T result =
          kind == Kind.RESULT && !Files.exists(target)
              ? stream(content, draft, WRITE)
              : stream(content, draft, WRITE, DSYNC);
      if (Files.exists(target)
          && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      }
      // Without options the move refuses a file that has appeared during a long run.
      Files.move(draft, target, mayReplace ? new CopyOption[] {ATOMIC_MOVE} : new CopyOption[0]);
      return result;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static <T> T stream(Content<T> content, Path file, OpenOption... options)
      throws IOException {
    int buffer = List.of(options).contains(DSYNC) ? SYNCED_BUFFER : BUFFER;
    try (OutputStream out =
        new BufferedOutputStream(Files.newOutputStream(file, options), buffer)) {
      return content.writeTo(out);
    }
  }

  private static boolean isGzip(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(GZIP);
  }
}
