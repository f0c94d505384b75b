package dev.lifeboard.server.web;

import dev.lifeboard.engine.message.InputException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Makes requests take turns at what needs much memory, so that no number of them can exhaust the
 * heap. Boards of like size share a queue, so a small one never waits for a large one. A request
 * that would wait too long is told to come back.
 */
final class MemoryQueues {
  /** Documents up to this size may be held without a turn: a thread's worth of each is little. */
  static final int SMALL_BYTES = 32 << 10;

  private static final int MEDIUM_BYTES = 512 << 10;

  /** A document is copied several times between the socket and the database, and then decoded. */
  private static final long HEAP_PER_LARGE_BOARD = 256L << 20;

  private static final Duration DEADLINE = Duration.ofSeconds(20);

  /** A queue for documents of up to some bytes, whose cells take up to some megabytes. */
  private record Size(int bytes, int megabytes, Semaphore turns) {}

  /** Reads, decodes or writes one board, and must not wait for the network. */
  interface Work<T> {
    T within(int megabytes) throws IOException;
  }

  private final List<Size> sizes;

  MemoryQueues() {
    this(
        (int)
            Math.max(
                1,
                Math.min(
                    Runtime.getRuntime().maxMemory() / HEAP_PER_LARGE_BOARD,
                    Runtime.getRuntime().availableProcessors())));
  }

  /** This many large boards have a turn at once. */
  MemoryQueues(int large) {
    sizes =
        List.of(
            new Size(SMALL_BYTES, 1, new Semaphore(8, true)),
            new Size(MEDIUM_BYTES, 8, new Semaphore(2 * large, true)),
            new Size(Integer.MAX_VALUE, 64, new Semaphore(large, true)));
  }

  /** A short text can hold a great many cells. Then the work starts again in the next queue. */
  <T> T inTurn(long bytes, Work<T> work) throws IOException {
    long end = System.nanoTime() + DEADLINE.toNanos();
    List<Size> fitting = sizes.stream().filter(size -> bytes <= size.bytes()).toList();
    for (int at = 0; ; at++) {
      Size size = fitting.get(at);
      take(size.turns(), end);
      try {
        return work.within(size.megabytes());
      } catch (InputException e) {
        if (at == fitting.size() - 1 || !e.problem().key().equals("pattern.tooIntricate")) {
          throw e;
        }
      } finally {
        size.turns().release();
      }
    }
  }

  private static void take(Semaphore turns, long end) {
    try {
      if (turns.tryAcquire(end - System.nanoTime(), TimeUnit.NANOSECONDS)) {
        return;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw Refusal.busy();
  }
}
