package dev.lifeboard.server.store;

import dev.lifeboard.server.board.BoardDocument;
import dev.lifeboard.server.board.BoardId;
import dev.lifeboard.server.store.StoredBoard.Outcome;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps boards by id: written once, read any number of times, and perhaps withdrawn. Any method may
 * throw {@link StoreException}.
 */
public final class BoardStore {
  static final String CLAIMED = "EXISTS (SELECT 1 FROM claims WHERE board = boards.id)";

  /** What came of saving a board. */
  public enum Saved {
    NEW,
    KNOWN,
    TAKEN_DOWN
  }

  /** What came of withdrawing a board. */
  public enum Withdrawn {
    GONE,
    /** Someone else shared it too, under this title or another of the sharer's. */
    STILL_SHARED,
    WRONG_SECRET
  }

  private final Database database;

  public BoardStore(Database database) {
    this.database = database;
  }

  /** Stores a board durably. Without a secret it can never be withdrawn. */
  public Saved save(String id, BoardDocument document, @Nullable String secret) {
    List<Claim> claims =
        secret == null ? List.of() : List.of(Claim.of(secret, BoardId.of(document.untitled())));
    long now = Instant.now().getEpochSecond();
    Outcome outcome =
        database.write(
            connection -> {
              StoredBoard row = new StoredBoard(database, connection, id);
              if (!claims.isEmpty() && row.lock()) {
                row.setStanding(claims.get(0), true);
              }
              return row.merge(now, document, claims);
            });
    return switch (outcome) {
      case ADDED -> Saved.NEW;
      case REFUSED -> Saved.TAKEN_DOWN;
      default -> Saved.KNOWN;
    };
  }

  /** Gives up the secret's claim on a board, under every title that it was shared with. */
  public Withdrawn withdraw(String id, String secret) {
    Optional<Claim> claim = database.read(connection -> claimOn(connection, id, secret));
    return claim.isEmpty()
        ? Withdrawn.WRONG_SECRET
        : withdraw(claim.get(), database.read(connection -> boardsOf(connection, claim.get())));
  }

  public Optional<Entry> find(String id) {
    return database.read(
        connection ->
            Sql.row(
                connection,
                "SELECT format, kind, title, size, "
                    + CLAIMED
                    + ", CASE WHEN size <= 32768 THEN document END FROM boards WHERE id = ?",
                row ->
                    new Entry(
                        id,
                        row.getInt(1),
                        row.getString(2),
                        row.getString(3),
                        row.getInt(4),
                        row.getBoolean(5),
                        row.getBytes(6)),
                id));
  }

  /** The JSON that was stored, byte for byte, unless the board is unknown or was removed. */
  public Optional<byte[]> document(String id) {
    return database.read(
        connection ->
            Sql.row(
                connection,
                "SELECT document FROM boards WHERE id = ? AND size > 0",
                row -> row.getBytes(1),
                id));
  }

  /** The bytes of all documents together, those of classes included. */
  long size() {
    String sum =
        "SELECT (SELECT COALESCE(SUM(size), 0) FROM boards)"
            + " + (SELECT COALESCE(SUM(size), 0) FROM class_documents)"
            + " + ((SELECT COUNT(*) FROM classes) + (SELECT COUNT(*) FROM pupils)) * "
            + ClassScreens.MAX_BYTES;
    return database.read(connection -> Sql.rows(connection, sum, row -> row.getLong(1)).get(0));
  }

  private Withdrawn withdraw(Claim claim, List<String> boards) {
    return database.write(
        connection -> {
          boolean gone = true;
          for (String board : boards) {
            StoredBoard row = new StoredBoard(database, connection, board);
            row.lock();
            row.setStanding(claim, false);
            gone &= row.eraseIfWithdrawn();
          }
          return gone ? Withdrawn.GONE : Withdrawn.STILL_SHARED;
        });
  }

  private static Optional<Claim> claimOn(Connection connection, String id, String secret)
      throws SQLException {
    return Sql.rows(
            connection,
            "SELECT digest, untitled FROM claims WHERE board = ?",
            row -> new Claim(row.getString(1), row.getString(2), 0),
            id)
        .stream()
        .filter(claim -> claim.equals(Claim.of(secret, claim.untitled())))
        .findAny();
  }

  /** In order, so that two transactions cannot each wait for a row that the other has locked. */
  private static List<String> boardsOf(Connection connection, Claim claim) throws SQLException {
    return Sql.rows(
        connection,
        "SELECT board FROM claims WHERE digest = ? ORDER BY board",
        row -> row.getString(1),
        claim.digest());
  }
}
