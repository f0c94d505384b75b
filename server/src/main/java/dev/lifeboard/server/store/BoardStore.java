package dev.lifeboard.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.server.board.BoardDocument;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;

/**
 * Keeps boards by id: written once, read any number of times, and perhaps taken down. Any method
 * may throw {@link StoreException}.
 */
public final class BoardStore {
  static final String INSERT =
      "INSERT INTO boards (id, created, format, kind, title, size, document)"
          + " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING";

  private final Database database;

  public BoardStore(Database database) {
    this.database = database;
  }

  /** Stores a board durably. Says false, and changes nothing, if the id is already taken. */
  public boolean add(String id, BoardDocument document) {
    return database.write(
        INSERT, statement -> insert(statement, id, Instant.now().getEpochSecond(), document));
  }

  public Optional<Entry> find(String id) {
    return database.read(
        "SELECT format, kind, title, size, CASE WHEN size <= 32768 THEN document END"
            + " FROM boards WHERE id = ?",
        statement -> {
          statement.setString(1, id);
          ResultSet row = statement.executeQuery();
          return row.next()
              ? Optional.of(
                  new Entry(
                      id,
                      row.getInt(1),
                      row.getString(2),
                      row.getString(3),
                      row.getInt(4),
                      row.getBytes(5)))
              : Optional.empty();
        });
  }

  /** The JSON that was stored, byte for byte, unless the board is unknown or was taken down. */
  public Optional<byte[]> document(String id) {
    return database.read(
        "SELECT document FROM boards WHERE id = ?",
        statement -> {
          statement.setString(1, id);
          ResultSet row = statement.executeQuery();
          return Optional.ofNullable(row.next() ? row.getBytes(1) : null);
        });
  }

  /** Erases a board and keeps its id from being used again. Says false if it was never here. */
  public boolean remove(String id) {
    return database.write(
        "UPDATE boards SET title = '', size = 0, document = NULL WHERE id = ?",
        statement -> {
          statement.setString(1, id);
          return statement.executeUpdate() == 1;
        });
  }

  /** The bytes of all documents together. */
  long size() {
    return database.read(
        "SELECT COALESCE(SUM(size), 0) FROM boards",
        statement -> {
          ResultSet row = statement.executeQuery();
          return row.next() ? row.getLong(1) : 0;
        });
  }

  static boolean insert(PreparedStatement insert, String id, long created, BoardDocument document)
      throws SQLException {
    insert.setString(1, id);
    insert.setLong(2, created);
    insert.setInt(3, BoardDocument.FORMAT);
    insert.setString(4, document.mode().kind());
    insert.setString(5, document.title());
    insert.setInt(6, document.json().length);
    insert.setString(7, new String(document.json(), UTF_8));
    return insert.executeUpdate() == 1;
  }
}
