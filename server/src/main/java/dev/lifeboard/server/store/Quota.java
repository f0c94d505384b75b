package dev.lifeboard.server.store;

import java.time.Duration;

/**
 * Keeps the stored documents under a total size, and well short of a full disk. It counts this
 * server's saves as they come, and asks the database now and then to learn of other servers' saves
 * and of removals.
 */
public final class Quota {
  private static final Duration RECOUNT_AFTER = Duration.ofSeconds(10);

  private final Database database;
  private final long limit;
  private long used;
  private long recountAt = System.nanoTime();

  /** A limit of 0 is none. */
  public Quota(Database database, long limit) {
    this.database = database;
    this.limit = limit == 0 ? Long.MAX_VALUE : limit;
  }

  /** Sets these bytes aside, or says false if they do not fit. */
  public boolean take(int bytes) {
    recountIfDue();
    synchronized (this) {
      boolean fits = fits(bytes);
      used += fits ? bytes : 0;
      return fits;
    }
  }

  public boolean hasRoomFor(int bytes) {
    recountIfDue();
    return fits(bytes);
  }

  private synchronized boolean fits(int bytes) {
    return used + bytes <= limit && bytes <= database.location().room();
  }

  /** Holds no lock while it waits, or each save would wait for the deadline of the one before. */
  private void recountIfDue() {
    long due = recountAt();
    if (limit < Long.MAX_VALUE && System.nanoTime() - due >= 0) {
      long size = new BoardStore(database).size();
      synchronized (this) {
        if (recountAt == due) {
          used = size;
          recountAt = System.nanoTime() + RECOUNT_AFTER.toNanos();
        }
      }
    }
  }

  private synchronized long recountAt() {
    return recountAt;
  }
}
