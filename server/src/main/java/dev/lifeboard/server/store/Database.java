package dev.lifeboard.server.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.store.Sql.Work;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Runs work on a database. Reads and writes wait in bounded queues for threads of their own, so a
 * caller has an answer within one deadline whatever the database or its driver is doing.
 */
public final class Database implements AutoCloseable {
  static final Duration DEADLINE = Duration.ofSeconds(5);

  private static final int READERS = 4;

  /** Room for a class that shares all at once. */
  private static final int MAX_WAITING = 300;

  /** What the database is opened for. */
  public enum Use {
    /** To add boards. It is made if need be. */
    SAVE,
    /** To take boards down. It must be Lifeboard's already. */
    REMOVE,
    /** Only to read. It must be Lifeboard's already, and is not changed at all. */
    READ
  }

  private final Location location;
  private final HikariDataSource pool;
  private final boolean hasClaims;
  private final ThreadPoolExecutor readers = threads(READERS);
  private final ThreadPoolExecutor writers;
  private volatile boolean mustPurge;

  private Database(Location location, HikariDataSource pool, Use use) throws SQLException {
    this.location = location;
    this.pool = pool;
    this.writers = threads(location.writers());
    Schema schema = new Schema(pool, location.describe());
    if (use != Use.SAVE && schema.version() == 0) {
      throw new InputException("store.notOurs", location.describe());
    }
    hasClaims = use != Use.READ || schema.version() >= 2;
    if (use == Use.SAVE) {
      try (Connection connection = pool.getConnection()) {
        location.checkFit(connection);
        schema.migrate();
        location.prepare(connection);
      }
    } else if (use == Use.REMOVE) {
      schema.migrate();
    }
  }

  /**
   * Connects and, unless it is only to read, brings the tables up to date.
   *
   * @throws InputException if it cannot be opened, or is not fit for this use
   */
  public static Database open(Location location, Use use) {
    HikariDataSource pool = null;
    try {
      HikariConfig config = new HikariConfig();
      config.setMaximumPoolSize(READERS + location.writers());
      config.setConnectionTimeout(DEADLINE.toMillis() / 2);
      config.setValidationTimeout(DEADLINE.toMillis() / 5);
      location.configure(config, use == Use.SAVE);
      pool = new HikariDataSource(config);
      return new Database(location, pool, use);
    } catch (IOException | SQLException | RuntimeException e) {
      if (pool != null) {
        pool.close();
      }
      String reason = e instanceof IOException ? e.toString() : StoreException.reason(e);
      throw e instanceof InputException refusal
          ? refusal
          : new InputException("store.cannotOpen", location.describe(), reason);
    }
  }

  public Location location() {
    return location;
  }

  /** False for a database that is only being read, and is older than that table. */
  boolean hasClaims() {
    return hasClaims;
  }

  <T> T read(Work<Connection, T> work) {
    return inTime(readers, work);
  }

  /**
   * Runs statements, all or none, which are on disk when this returns. The first must be a write,
   * or SQLite would not wait for another process's. After a failure they may yet take effect.
   */
  <T> T write(Work<Connection, T> work) {
    return inTime(writers, connection -> committed(connection, work));
  }

  /** The same for the operator's long jobs, which have no deadline. */
  <T> T writeAtLength(Work<Connection, T> work) {
    return connected(connection -> committed(connection, work));
  }

  /** Reads with no deadline. PostgreSQL streams rows only within a transaction. */
  <T> T scan(Work<Connection, T> work) {
    return connected(connection -> inTransaction(connection, work));
  }

  /** Called by a write that deletes text, which must then leave the database's files too. */
  void erased() {
    mustPurge = true;
  }

  @Override
  public void close() {
    readers.shutdownNow();
    writers.shutdownNow();
    pool.close();
  }

  private <T> T committed(Connection connection, Work<Connection, T> work) throws SQLException {
    location.checkInPlace(connection);
    T result = inTransaction(connection, work);
    if (mustPurge) {
      mustPurge = !location.purge(connection);
    }
    return result;
  }

  /**
   * SQLite ends a transaction itself on some failures, unknown to its driver, so the connection
   * goes.
   */
  private <T> T inTransaction(Connection connection, Work<Connection, T> work) throws SQLException {
    try {
      connection.setAutoCommit(false);
      T result = work.with(connection);
      connection.commit();
      connection.setAutoCommit(true);
      return result;
    } catch (SQLException e) {
      pool.evictConnection(connection);
      throw e;
    }
  }

  private <T> T inTime(ThreadPoolExecutor threads, Work<Connection, T> work) {
    FutureTask<T> task = new FutureTask<>(() -> connected(work));
    try {
      threads.execute(task);
      return task.get(DEADLINE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (RejectedExecutionException e) {
      throw new StoreException(new SQLException("too many requests are waiting for it"));
    } catch (TimeoutException | InterruptedException e) {
      threads.remove(task);
      if (e instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      throw new StoreException(new SQLException("no answer in " + DEADLINE.toSeconds() + " s"));
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
    }
  }

  private <T> T connected(Work<Connection, T> work) {
    try (Connection connection = pool.getConnection()) {
      return work.with(connection);
    } catch (SQLException e) {
      throw new StoreException(e);
    }
  }

  private static ThreadPoolExecutor threads(int count) {
    return new ThreadPoolExecutor(
        count,
        count,
        0,
        TimeUnit.SECONDS,
        new ArrayBlockingQueue<>(MAX_WAITING),
        task -> {
          Thread thread = new Thread(task, "database");
          thread.setDaemon(true);
          return thread;
        });
  }
}
