package dev.lifeboard.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.message.InputException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/**
 * Keeps what teachers send and pupils hand in. Each is on disk when the method that stores it
 * returns its number.
 */
public final class ClassDocuments {
  /** What the names of handed-in boards start with. They add up, while other documents replace. */
  public static final String WORK = "work";

  public static final int MAX_WORK = 100;
  private static final int MAX_WORK_MEGABYTES = 4;

  /**
   * All that is known of a document without reading it.
   *
   * @param created in seconds since 1970
   */
  public record Label(long owner, String name, long number, long created, int size) {
    public boolean isWorkOf(long pupil) {
      return owner == pupil && name.startsWith(WORK);
    }
  }

  /** A document, with the number that grows whenever it is replaced. */
  public record Text(long number, String json) {}

  private final Database database;

  public ClassDocuments(Database database) {
    this.database = database;
  }

  /** Replaces the owner's document of this name. */
  public long put(String code, long owner, String name, String json) {
    return database.write(connection -> store(connection, code, owner, name, json));
  }

  /**
   * Adds to a pupil's work, and notes which collection they have now answered.
   *
   * @param digest the same for the same work, which is then kept once however often it is sent
   * @throws InputException if the pupil has handed in too much
   */
  public long handIn(String code, long pupil, String digest, String json, int collection) {
    return database.write(
        connection -> {
          long number = store(connection, code, pupil, WORK + " " + digest, json);
          List<Label> work =
              labels(connection, code).stream().filter(each -> each.isWorkOf(pupil)).toList();
          if (work.size() > MAX_WORK
              || work.stream().mapToLong(Label::size).sum() > (long) MAX_WORK_MEGABYTES << 20) {
            throw new InputException("class.tooMuchWork", MAX_WORK, MAX_WORK_MEGABYTES);
          }
          Sql.update(
              connection,
              "UPDATE pupils SET collected = ? WHERE class = ? AND id = ? AND collected < ?",
              collection,
              code,
              pupil,
              collection);
          return number;
        });
  }

  /** The oldest first. */
  public List<Label> labels(String code) {
    return database.read(connection -> labels(connection, code));
  }

  /** The owner's latest document whose name starts so. */
  public Optional<Text> read(String code, long owner, String name) {
    return database.read(
        connection ->
            Sql.row(
                connection,
                "SELECT number, document FROM class_documents"
                    + " WHERE class = ? AND owner = ? AND name = (SELECT name FROM class_documents"
                    + " WHERE class = ? AND owner = ? AND name LIKE ? ORDER BY number DESC LIMIT 1)",
                row -> new Text(row.getLong(1), row.getString(2)),
                code,
                owner,
                code,
                owner,
                name + "%"));
  }

  static List<Label> labels(Connection connection, String code) throws SQLException {
    return Sql.rows(
        connection,
        "SELECT owner, name, number, created, size FROM class_documents WHERE class = ?"
            + " ORDER BY number",
        row ->
            new Label(
                row.getLong(1), row.getString(2), row.getLong(3), row.getLong(4), row.getInt(5)),
        code);
  }

  private static long store(
      Connection connection, String code, long owner, String name, String json)
      throws SQLException {
    long number = ClassStore.lock(connection, code);
    String member = "SELECT id FROM pupils WHERE class = ? AND id = ?";
    if (owner != StoredClass.TEACHER
        && Sql.rows(connection, member, row -> row.getLong(1), code, owner).isEmpty()) {
      throw new InputException("class.notMember");
    }
    Sql.update(
        connection,
        "INSERT INTO class_documents VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (class, owner, name)"
            + " DO UPDATE SET number = excluded.number, created = excluded.created,"
            + " size = excluded.size, document = excluded.document",
        code,
        owner,
        name,
        number,
        ClassStore.now(),
        json.getBytes(UTF_8).length,
        json);
    return number;
  }
}
