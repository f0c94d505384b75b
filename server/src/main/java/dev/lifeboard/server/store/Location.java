package dev.lifeboard.server.store;

import com.zaxxer.hikari.HikariConfig;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;

/** Where a database is, and how to speak to that kind of database. */
public sealed interface Location permits SqliteFile, PostgresServer {
  /**
   * Reads a file's name, a URL, or libpq's {@code host=… dbname=…}.
   *
   * @throws InputException if it is none of these; the message never quotes it
   */
  static Location parse(String text) {
    return SqliteFile.isNamedBy(text)
        ? SqliteFile.parse(text)
        : PostgresAddress.parse(text.strip());
  }

  /** Names it, with no secret. */
  String describe();

  /** Tells a pool how to connect. Unless {@code create} is set, the database must exist. */
  void configure(HikariConfig pool, boolean create) throws IOException;

  /** Refuses a database that could not keep every board. */
  default void checkFit(Connection connection) throws SQLException {}

  /** Readies a database that is known to be ours for saving boards. */
  default void prepare(Connection connection) throws SQLException {}

  /** How many writes it is worth making at once. */
  int writers();

  /** Fails unless what is written now could be read again, as far as can be told cheaply. */
  default void checkInPlace(Connection connection) throws SQLException {}

  /** Clears deleted text out of the database's files. Says false if it must be tried again. */
  default boolean purge(Connection connection) throws SQLException {
    return true;
  }

  /** The bytes that may be added before the disk is nearly full, if the disk can be seen. */
  default long room() {
    return Long.MAX_VALUE;
  }
}
