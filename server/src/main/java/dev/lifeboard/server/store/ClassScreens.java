package dev.lifeboard.server.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps what each pupil's screen last showed. Screens come by the thousand and are soon replaced,
 * so they wait in memory and are written together.
 */
public final class ClassScreens {
  /** Also what each pupil and each class counts for in the quota. */
  public static final int MAX_BYTES = 4 << 10;

  /**
   * One pupil's.
   *
   * @param age the seconds since it came
   */
  public record Screen(long pupil, long age, String json) {}

  private record Key(String code, long pupil) {}

  private final Database database;
  private final Map<Key, String> waiting = new ConcurrentHashMap<>();

  public ClassScreens(Database database) {
    this.database = database;
  }

  public void put(String code, long pupil, String json) {
    waiting.put(new Key(code, pupil), json);
  }

  /** Writes those that wait, which go on waiting if that fails. */
  public void flush() {
    Map<Key, String> taken = Map.copyOf(waiting);
    if (taken.isEmpty()) {
      return;
    }
    // In order, so that two servers cannot each wait for a class that the other has locked.
    List<Object[]> classes = new ArrayList<>();
    taken.keySet().stream()
        .map(Key::code)
        .distinct()
        .sorted()
        .forEach(code -> classes.add(new Object[] {code}));
    List<Object[]> screens = new ArrayList<>();
    long now = ClassStore.now();
    taken.forEach((key, json) -> screens.add(new Object[] {json, now, key.code(), key.pupil()}));
    database.write(
        connection -> {
          Sql.batch(connection, "UPDATE classes SET version = version + 1 WHERE code = ?", classes);
          Sql.batch(
              connection,
              "UPDATE pupils SET screen = ?, seen = ?,"
                  + " shown = (SELECT version FROM classes WHERE code = pupils.class)"
                  + " WHERE class = ? AND id = ?",
              screens);
          return true;
        });
    taken.forEach(waiting::remove);
  }

  /** The screens that came after this version of the class. */
  public List<Screen> since(String code, long version) {
    long now = ClassStore.now();
    return database.read(
        connection ->
            Sql.rows(
                connection,
                "SELECT id, seen, screen FROM pupils WHERE class = ? AND shown > ? ORDER BY id",
                row -> new Screen(row.getLong(1), now - row.getLong(2), row.getString(3)),
                code,
                version));
  }
}
