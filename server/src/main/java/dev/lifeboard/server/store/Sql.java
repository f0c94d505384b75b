package dev.lifeboard.server.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs one statement with its values bound in order. */
final class Sql {
  private Sql() {}

  /** Something to do with a connection or a row. */
  @FunctionalInterface
  interface Work<S, T> {
    T with(S subject) throws SQLException;
  }

  static void execute(Connection connection, String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  /** Gives the number of rows that changed. */
  static int update(Connection connection, String sql, Object... values) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      return bound(statement, values).executeUpdate();
    }
  }

  /** Runs one statement for each set of values, in one exchange with the database. */
  static void batch(Connection connection, String sql, List<Object[]> sets) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      for (Object[] values : sets) {
        bound(statement, values).addBatch();
      }
      statement.executeBatch();
    }
  }

  static <T> List<T> rows(
      Connection connection, String sql, Work<ResultSet, T> reader, Object... values)
      throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql);
        ResultSet row = bound(statement, values).executeQuery()) {
      List<T> all = new ArrayList<>();
      while (row.next()) {
        all.add(reader.with(row));
      }
      return all;
    }
  }

  /** The first row, if there is one. */
  static <T> Optional<T> row(
      Connection connection, String sql, Work<ResultSet, T> reader, Object... values)
      throws SQLException {
    return rows(connection, sql, reader, values).stream().findFirst();
  }

  private static PreparedStatement bound(PreparedStatement statement, Object... values)
      throws SQLException {
    for (int at = 0; at < values.length; at++) {
      statement.setObject(at + 1, values[at]);
    }
    return statement;
  }
}
