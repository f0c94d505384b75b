package dev.lifeboard.server.store;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.store.StoredClass.Controls;
import dev.lifeboard.server.store.StoredClass.Pupil;
import dev.lifeboard.server.store.StoredClass.Versions;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Keeps classes and their pupils. Any method may throw {@link StoreException}, and one that changes
 * a class throws {@link InputException} if the class has ended.
 */
public final class ClassStore {
  private static final int EXPIRED_AT_ONCE = 20;

  private final Database database;

  public ClassStore(Database database) {
    this.database = database;
  }

  /** Says false if the code is taken. */
  public boolean create(String code, String teacher, long expires) {
    return database.write(
        connection ->
            Sql.update(
                    connection,
                    "INSERT INTO classes VALUES (?, ?, ?, 0, 0, 0, 0, 0, 0, '{}')"
                        + " ON CONFLICT (code) DO NOTHING",
                    code,
                    teacher,
                    expires)
                == 1);
  }

  /** Nothing if it has expired, even before it is erased. */
  public Optional<StoredClass> find(String code) {
    return database.read(connection -> read(connection, code));
  }

  /** Those of these classes that have not ended. */
  public Map<String, Versions> versions(Collection<String> codes) {
    List<Object> values = new ArrayList<>(codes);
    values.add(now());
    String sql =
        "SELECT code, version, settled FROM classes WHERE code IN ("
            + String.join(",", Collections.nCopies(codes.size(), "?"))
            + ") AND expires > ?";
    Map<String, Versions> found = new HashMap<>();
    database
        .read(
            connection ->
                Sql.rows(
                    connection,
                    sql,
                    row ->
                        Map.entry(row.getString(1), new Versions(row.getLong(2), row.getLong(3))),
                    values.toArray()))
        .forEach(each -> found.put(each.getKey(), each.getValue()));
    return found;
  }

  /**
   * Adds a pupil. One who has this digest already keeps their place, so a join whose answer was
   * lost can be repeated.
   *
   * @param admit sees the class while nobody else can change it, and may throw to refuse
   */
  public Pupil join(String code, String digest, String nickname, Consumer<StoredClass> admit) {
    return database.write(
        connection -> {
          long id = lock(connection, code);
          StoredClass joined = read(connection, code).orElseThrow(ClassStore::ended);
          for (Pupil pupil : joined.pupils()) {
            if (pupil.digest().equals(digest)) {
              return pupil;
            }
          }
          admit.accept(joined);
          Sql.update(
              connection,
              "INSERT INTO pupils VALUES (?, ?, ?, ?, ?, ?, ?, '{}')",
              code,
              id,
              digest,
              nickname,
              joined.controls().collections(),
              id,
              now());
          return new Pupil(id, digest, nickname, joined.controls().collections(), 0, Map.of());
        });
  }

  public void control(String code, UnaryOperator<Controls> change) {
    database.write(
        connection -> {
          lock(connection, code);
          Controls next =
              change.apply(read(connection, code).orElseThrow(ClassStore::ended).controls());
          return Sql.update(
              connection,
              "UPDATE classes SET locked = ?, follow = ?, projected = ?, collections = ?, run = ?"
                  + " WHERE code = ?",
              next.locked() ? 1 : 0,
              next.follow() ? 1 : 0,
              next.projected(),
              next.collections(),
              next.run(),
              code);
        });
  }

  /** Erases a pupil with all their work, and says whether there was one. */
  public boolean remove(String code, long pupil) {
    return database.write(
        connection -> {
          lock(connection, code);
          if (Sql.update(connection, "DELETE FROM pupils WHERE class = ? AND id = ?", code, pupil)
              == 0) {
            return false;
          }
          database.erased();
          Sql.update(
              connection, "DELETE FROM class_documents WHERE class = ? AND owner = ?", code, pupil);
          Sql.update(
              connection,
              "UPDATE classes SET projected = 0 WHERE code = ? AND projected = ?",
              code,
              pupil);
          return true;
        });
  }

  /** Erases a class with all that is in it. */
  public void delete(String code) {
    database.write(
        connection -> {
          database.erased();
          Sql.update(connection, "DELETE FROM classes WHERE code = ?", code);
          Sql.update(connection, "DELETE FROM pupils WHERE class = ?", code);
          return Sql.update(connection, "DELETE FROM class_documents WHERE class = ?", code);
        });
  }

  public void deleteExpired() {
    List<String> expired;
    do {
      expired =
          database.read(
              connection ->
                  Sql.rows(
                      connection,
                      "SELECT code FROM classes WHERE expires <= ? LIMIT " + EXPIRED_AT_ONCE,
                      row -> row.getString(1),
                      now()));
      expired.forEach(this::delete);
    } while (expired.size() == EXPIRED_AT_ONCE);
  }

  /** Begins a change to a class, and gives the change's number. */
  static long lock(Connection connection, String code) throws SQLException {
    String count =
        "UPDATE classes SET version = version + 1, settled = version + 1"
            + " WHERE code = ? AND expires > ?";
    if (Sql.update(connection, count, code, now()) == 0) {
      throw ended();
    }
    return Sql.rows(
            connection, "SELECT version FROM classes WHERE code = ?", row -> row.getLong(1), code)
        .get(0);
  }

  static long now() {
    return Instant.now().getEpochSecond();
  }

  private static InputException ended() {
    return new InputException("class.unknown");
  }

  /** The versions are read first, so the rest is at least as new as they say. */
  private static Optional<StoredClass> read(Connection connection, String code)
      throws SQLException {
    Map<String, Long> documents = new TreeMap<>();
    List<Pupil> pupils = new ArrayList<>();
    List<StoredClass> found =
        Sql.rows(
            connection,
            "SELECT teacher, expires, version, settled, locked, follow, projected, collections, run"
                + " FROM classes WHERE code = ? AND expires > ?",
            row ->
                new StoredClass(
                    code,
                    row.getString(1),
                    row.getLong(2),
                    new Versions(row.getLong(3), row.getLong(4)),
                    new Controls(
                        row.getInt(5) == 1,
                        row.getInt(6) == 1,
                        row.getLong(7),
                        row.getInt(8),
                        row.getString(9)),
                    documents,
                    pupils),
            code,
            now());
    if (!found.isEmpty()) {
      List<ClassDocuments.Label> labels = ClassDocuments.labels(connection, code);
      documents.putAll(numbers(labels, StoredClass.TEACHER));
      pupils.addAll(
          Sql.rows(
              connection,
              "SELECT id, digest, nickname, collected FROM pupils WHERE class = ? ORDER BY id",
              row -> {
                long id = row.getLong(1);
                int work = (int) labels.stream().filter(each -> each.isWorkOf(id)).count();
                return new Pupil(
                    id,
                    row.getString(2),
                    row.getString(3),
                    row.getInt(4),
                    work,
                    numbers(labels, id));
              },
              code));
    }
    return found.stream().findFirst();
  }

  private static Map<String, Long> numbers(List<ClassDocuments.Label> labels, long owner) {
    Map<String, Long> numbers = new TreeMap<>();
    for (ClassDocuments.Label label : labels) {
      if (label.owner() == owner) {
        numbers.put(label.isWorkOf(owner) ? ClassDocuments.WORK : label.name(), label.number());
      }
    }
    return numbers;
  }
}
