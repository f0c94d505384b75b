package dev.lifeboard.client.storage;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.LocalStore;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.core.JSDate;

/**
 * Keeps records about lessons in this browser, each under an id and with a "format" and a
 * "savedAt". A write is finished when it returns, so closing the page cannot lose a keystroke.
 */
public enum SavedLessons {
  /** Has the "step" last seen, and for each of the "steps" the work and whether it is "solved". */
  PROGRESS("progress"),
  /** Has a "lesson" that is being written here. */
  DRAFTS("draft"),
  /** Has a "lesson" that came by link, from a file or from a class. */
  RECEIVED("received");

  /** The ids of the files in static/lessons, in the order to take them. */
  public static final List<String> SHIPPED =
      List.of("what-is-life", "build-your-own", "change-the-rules", "computing-with-gliders");

  private static final int FORMAT = 1;

  private final String prefix;

  SavedLessons(String name) {
    prefix = "lesson." + name + ".";
  }

  /** Empty if there is none, or if a newer Lifeboard wrote it. */
  public Data get(String id) {
    Data record = stored(id);
    return record.integer("format") == FORMAT ? record : Data.create();
  }

  /** Says whether it was kept. It is not if storage is full or refused, or holds a newer record. */
  public boolean put(String id, Data record) {
    return stored(id).integer("format") <= FORMAT
        && LocalStore.write(
            prefix + id, record.put("format", FORMAT).put("savedAt", JSDate.now()).json());
  }

  public void remove(String id) {
    LocalStore.write(prefix + id, "");
  }

  /** The latest first. */
  public List<String> ids() {
    Map<String, Double> times = new HashMap<>();
    for (String id : LocalStore.namesAfter(prefix)) {
      if (!get(id).isEmpty()) {
        times.put(id, -get(id).number("savedAt"));
      }
    }
    List<String> ids = new ArrayList<>(times.keySet());
    ids.sort(Comparator.comparing(times::get));
    return ids;
  }

  private Data stored(String id) {
    return Data.parse(LocalStore.read(prefix + id));
  }
}
