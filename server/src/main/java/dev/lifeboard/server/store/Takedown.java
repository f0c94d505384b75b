package dev.lifeboard.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.board.BoardDocument;
import dev.lifeboard.server.board.BoardId;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * The operator's removal of a board for good, with the copies that adding a title makes.
 *
 * @param removed the board, its copy with no title, and the same sharer's copies; or, for a board
 *     with no title, every copy
 * @param left other people's copies under other titles, since the title may be all that was wrong
 */
public record Takedown(List<String> removed, List<String> left) {
  /** More than the longest title takes in a document. */
  private static final int TITLE_BYTES = 4096;

  /** Takes a board down, unless it was never here. */
  public static Optional<Takedown> of(Database database, String id) {
    BoardStore store = new BoardStore(database);
    if (store.find(id).isEmpty()) {
      return Optional.empty();
    }
    Set<String> removed = new TreeSet<>(List.of(id));
    removed.addAll(database.scan(connection -> sameSharers(connection, id)));
    Set<String> left = new TreeSet<>();
    store
        .document(id)
        .flatMap(Takedown::untitled)
        .ifPresent(
            untitled -> {
              left.addAll(database.scan(connection -> copies(connection, untitled)));
              String first = BoardId.of(untitled);
              left.stream()
                  .filter(copy -> first.equals(id) || first.equals(copy))
                  .forEach(removed::add);
            });
    left.removeAll(removed);
    database.writeAtLength(
        connection -> {
          for (String board : removed) {
            new StoredBoard(database, connection, board).takeDown();
          }
          return true;
        });
    return Optional.of(new Takedown(List.copyOf(removed), List.copyOf(left)));
  }

  /** A damaged board, or a newer program's, can still be taken down. */
  private static Optional<BoardDocument> untitled(byte[] json) {
    try {
      return Optional.of(BoardDocument.parse(json).untitled());
    } catch (InputException unreadable) {
      return Optional.empty();
    }
  }

  private static List<String> sameSharers(Connection connection, String id) throws SQLException {
    return Sql.rows(
        connection,
        "SELECT other.board FROM claims own JOIN claims other ON other.digest = own.digest"
            + " WHERE own.board = ? AND own.digest <> ''",
        row -> row.getString(1),
        id);
  }

  /** A document's keys are sorted, so its title is last and all before it is the same. */
  private static List<String> copies(Connection connection, BoardDocument untitled)
      throws SQLException {
    String whole = new String(untitled.json(), UTF_8);
    String start = whole.substring(0, whole.length() - 1) + ",\"title\":";
    return Sql.rows(
        connection,
        "SELECT id FROM boards WHERE size BETWEEN ? AND ?"
            + " AND (document = ? OR substr(document, 1, ?) = ?)",
        row -> row.getString(1),
        untitled.json().length,
        untitled.json().length + TITLE_BYTES,
        whole,
        start.codePointCount(0, start.length()),
        start);
  }
}
