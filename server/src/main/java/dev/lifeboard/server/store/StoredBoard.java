package dev.lifeboard.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.server.board.BoardDocument;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes one board and its claims, within a transaction. Every write to them is made here. */
final class StoredBoard {

  /** What a change did. */
  enum Outcome {
    ADDED,
    /** The stored copy was damaged, and this one took its place. */
    MENDED,
    REMOVED,
    UNCHANGED,
    /** The operator has taken the board down. */
    REFUSED
  }

  private record State(boolean served, boolean claimed, boolean newer) {}

  private final Database database;
  private final Connection connection;
  private final String id;

  StoredBoard(Database database, Connection connection, String id) {
    this.database = database;
    this.connection = connection;
    this.id = id;
  }

  /** Makes other writers wait until the transaction ends. Says false if there is no such board. */
  boolean lock() throws SQLException {
    return Sql.update(connection, "UPDATE boards SET created = created WHERE id = ?", id) == 1;
  }

  /**
   * Joins what is known of the board elsewhere with what is here; the order of joins does not
   * matter.
   *
   * @param document one whose hash is the id; null, with no claims, is a takedown
   */
  Outcome merge(long created, @Nullable BoardDocument document, List<Claim> claims)
      throws SQLException {
    if (insert(created, document)) {
      add(claims);
      return Outcome.ADDED;
    }
    lock();
    State before = state();
    if (!before.served() && !before.claimed()) {
      return Outcome.REFUSED;
    }
    if (document == null && claims.isEmpty()) {
      takeDown();
      return Outcome.REMOVED;
    }
    // Whichever side has no claims was shared with no secret.
    if (before.claimed() == claims.isEmpty()) {
      add(List.of(Claim.PERMANENT));
    }
    add(claims);
    if (eraseIfWithdrawn()) {
      return before.served() ? Outcome.REMOVED : Outcome.UNCHANGED;
    }
    if (document == null || before.newer() || !fill(document)) {
      return Outcome.UNCHANGED;
    }
    return before.served() ? Outcome.MENDED : Outcome.ADDED;
  }

  /** Makes a claim stand or fall, if it is there. */
  void setStanding(Claim claim, boolean standing) throws SQLException {
    Sql.update(
        connection,
        "UPDATE claims SET changes = changes + 1 WHERE board = ? AND digest = ? AND changes % 2 = ?",
        id,
        claim.digest(),
        standing ? 1 : 0);
  }

  /** Erases the board if it has claims and none stands, and says whether that is so. */
  boolean eraseIfWithdrawn() throws SQLException {
    List<Integer> changes =
        Sql.rows(
            connection, "SELECT changes FROM claims WHERE board = ?", row -> row.getInt(1), id);
    boolean withdrawn = !changes.isEmpty() && changes.stream().allMatch(count -> count % 2 == 1);
    if (withdrawn) {
      erase();
    }
    return withdrawn;
  }

  /** The row stays, so that the board cannot be saved again. */
  void takeDown() throws SQLException {
    erase();
    Sql.update(connection, "DELETE FROM claims WHERE board = ?", id);
  }

  private void erase() throws SQLException {
    String sql =
        "UPDATE boards SET title = '', size = 0, document = NULL WHERE id = ? AND size > 0";
    if (Sql.update(connection, sql, id) == 1) {
      database.erased();
    }
  }

  private State state() throws SQLException {
    return Sql.rows(
            connection,
            "SELECT size, " + BoardStore.CLAIMED + ", format FROM boards WHERE id = ?",
            row ->
                new State(
                    row.getInt(1) > 0, row.getBoolean(2), row.getInt(3) > BoardDocument.FORMAT),
            id)
        .get(0);
  }

  private boolean insert(long created, @Nullable BoardDocument document) throws SQLException {
    String into = "INSERT INTO boards (id, created, format, kind, title, size, document) VALUES ";
    String orLeave = " ON CONFLICT (id) DO NOTHING";
    int added =
        document == null
            ? Sql.update(connection, into + "(?, ?, 1, '', '', 0, NULL)" + orLeave, id, created)
            : Sql.update(
                connection,
                into + "(?, ?, ?, ?, ?, ?, ?)" + orLeave,
                id,
                created,
                BoardDocument.FORMAT,
                document.mode().kind(),
                document.title(),
                document.json().length,
                new String(document.json(), UTF_8));
    return added == 1;
  }

  private boolean fill(BoardDocument document) throws SQLException {
    String text = new String(document.json(), UTF_8);
    return Sql.update(
            connection,
            "UPDATE boards SET kind = ?, title = ?, size = ?, document = ?"
                + " WHERE id = ? AND (document IS NULL OR document <> ?)",
            document.mode().kind(),
            document.title(),
            document.json().length,
            text,
            id,
            text)
        == 1;
  }

  private void add(List<Claim> claims) throws SQLException {
    for (Claim claim : claims) {
      Sql.update(
          connection,
          "INSERT INTO claims (board, digest, untitled, changes) VALUES (?, ?, ?, ?)"
              + " ON CONFLICT (board, digest) DO UPDATE SET changes = excluded.changes"
              + " WHERE excluded.changes > claims.changes",
          id,
          claim.digest(),
          claim.untitled(),
          claim.changes());
    }
  }
}
