package dev.lifeboard.server.http;

import dev.lifeboard.server.board.BoardDocument;
import io.javalin.http.HttpStatus;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Makes requests take turns at what needs much memory, so that no number of them can exhaust the
 * heap. One that would wait too long is told to come back.
 */
final class MemoryGuard {
  /** Documents up to this size never wait: a thread's worth of each is nothing. */
  static final int SMALL_BYTES = 64 << 10;

  /** A document is copied several times between the socket and the database. */
  private static final int HEAP_PER_BYTE_HELD = 24;

  private static final long HEAP_PER_DECODING = 256L << 20;
  private static final int WAIT_SECONDS = 20;

  private final int allBytes;
  private final Semaphore bytes;
  private final Semaphore decoders;

  /** A share of memory, to be given back. */
  interface Lease extends AutoCloseable {
    @Override
    void close();
  }

  MemoryGuard() {
    long heap = Runtime.getRuntime().maxMemory();
    int cores = Runtime.getRuntime().availableProcessors();
    allBytes =
        (int) Math.max(BoardDocument.MOST_BYTES, Math.min(heap / HEAP_PER_BYTE_HELD, 1 << 30));
    bytes = new Semaphore(allBytes, true);
    decoders = new Semaphore((int) Math.max(1, Math.min(heap / HEAP_PER_DECODING, cores)), true);
  }

  /** Room to hold a document of this size. */
  Lease hold(int size) {
    return size <= SMALL_BYTES ? () -> {} : take(bytes, Math.min(size, allBytes));
  }

  /** Runs work that decodes a pattern, which can take much memory however short its text. */
  <T> T decoding(Supplier<T> work) {
    try (Lease turn = take(decoders, 1)) {
      return work.get();
    }
  }

  /** The same for work that gives nothing. */
  void checking(Runnable work) {
    try (Lease turn = take(decoders, 1)) {
      work.run();
    }
  }

  private static Lease take(Semaphore from, int permits) {
    try {
      if (from.tryAcquire(permits, WAIT_SECONDS, TimeUnit.SECONDS)) {
        return () -> from.release(permits);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "http.busy");
  }
}
