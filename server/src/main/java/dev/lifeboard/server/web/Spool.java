package dev.lifeboard.server.web;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Holds a body on its way to or from the network: in memory while it is small, and then in a
 * temporary file, so that a slow connection keeps no memory from anyone else.
 */
final class Spool implements AutoCloseable {
  /** Bounds the temporary files, and the threads that large boards can hold. */
  private static final Semaphore FILES = new Semaphore(200);

  /** Java copies each write to a native buffer of its size, which the thread then keeps. */
  private static final int CHUNK = 16 << 10;

  private byte[] start = new byte[0];
  private @Nullable FileChannel rest;

  /** Reads the stream to its end, or until more than this many bytes have come. */
  void fill(InputStream in, long most) throws IOException {
    start = in.readNBytes(MemoryQueues.SMALL_BYTES);
    if (start.length == MemoryQueues.SMALL_BYTES) {
      IOUtils.copyLarge(
          in, Channels.newOutputStream(openFile()), 0, most + 1 - start.length, new byte[CHUNK]);
    }
  }

  void fill(byte[] content) throws IOException {
    fill(new ByteArrayInputStream(content), content.length);
  }

  long size() throws IOException {
    return start.length + (rest == null ? 0 : rest.size());
  }

  void writeTo(OutputStream out) throws IOException {
    out.write(start);
    if (rest != null) {
      IOUtils.copy(Channels.newInputStream(rest.position(0)), out, CHUNK);
    }
  }

  byte[] bytes() throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream((int) size());
    writeTo(all);
    return all.toByteArray();
  }

  @Override
  public void close() throws IOException {
    if (rest != null) {
      FILES.release();
      rest.close();
    }
  }

  /** On Unix the file has no name once it is open, so even a killed server leaves nothing. */
  private FileChannel openFile() {
    if (!FILES.tryAcquire()) {
      throw Refusal.busy();
    }
    try {
      rest =
          FileChannel.open(Files.createTempFile("lifeboard", null), READ, WRITE, DELETE_ON_CLOSE);
      return rest;
    } catch (IOException e) {
      FILES.release();
      throw new UncheckedIOException(e);
    }
  }
}
