package dev.lifeboard.server.store;

import dev.lifeboard.server.board.BoardId;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds out whether a board could be saved now, by doing what a save does. A nearly full disk still
 * takes a few bytes, so after a failed save it writes as much as that save did.
 */
public final class Health {
  /** Anybody may ask, so an answer stands this long and asking cannot wear out the disk. */
  private static final Duration STANDS_FOR = Duration.ofSeconds(1);

  /** Room for the row and the index pages that go with a document. */
  private static final int OVERHEAD = 16_384;

  private static final Logger LOG = LoggerFactory.getLogger(Health.class);

  private final Database database;
  private final AtomicInteger failedBytes = new AtomicInteger();
  private boolean writable;
  private long askAgainAt = System.nanoTime();

  public Health(Database database) {
    this.database = database;
  }

  public void saveFailed(int bytes) {
    failedBytes.accumulateAndGet(bytes + OVERHEAD, Math::max);
  }

  /** Whoever asks during a test waits for it, and shares its answer. */
  public boolean isWritable() {
    long askedAt = System.nanoTime();
    synchronized (this) {
      int bytes = failedBytes.get();
      if (askedAt - askAgainAt >= 0 || (writable && bytes > 0)) {
        writable = canWrite(bytes);
        askAgainAt = System.nanoTime() + STANDS_FOR.toNanos();
      }
      return writable;
    }
  }

  private boolean canWrite(int bytes) {
    try {
      if (bytes > 0) {
        tryToSave(bytes);
      }
      tryToSave(Long.BYTES);
      failedBytes.compareAndSet(bytes, 0);
      return true;
    } catch (StoreException e) {
      LOG.warn("The health check could not write: {}", e.getMessage());
      return false;
    }
  }

  /** Random, because a database skips a write that changes nothing and compresses a dull one. */
  private void tryToSave(int length) {
    byte[] noise = new byte[length * 3 / 4];
    ThreadLocalRandom.current().nextBytes(noise);
    String id = BoardId.of(noise) + " probe";
    database.write(
        connection -> {
          new StoredBoard(database, connection, id).merge(0, null, List.of(Claim.PERMANENT));
          Sql.update(connection, "DELETE FROM claims WHERE board = ?", id);
          Sql.update(connection, "DELETE FROM boards WHERE id = ?", id);
          return Sql.update(
              connection, "UPDATE probe SET filler = ?", Base64.getEncoder().encodeToString(noise));
        });
  }
}
