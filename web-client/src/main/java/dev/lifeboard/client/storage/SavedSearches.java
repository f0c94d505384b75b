package dev.lifeboard.client.storage;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import org.teavm.jso.core.JSDate;

/**
 * Keeps a record for each soup search, under a name that says which soups it runs, and one for each
 * experiment.
 */
public final class SavedSearches {
  private static final String SLOT = "search";

  private SavedSearches() {}

  /** What was saved, or an empty object. */
  public static Later<Data> load(String name) {
    return RecordStore.get(SLOT + " " + name)
        .chain(
            record ->
                RecordStore.isNewer(record)
                    ? Later.failed(Message.of("search.newer"))
                    : Later.of(record.child("content")));
  }

  /** The names that begin with this, in alphabetical order. */
  public static Later<List<String>> names(String prefix) {
    return RecordStore.keys(SLOT, 0)
        .then(
            keys -> {
              keys.replaceAll(key -> key.substring(SLOT.length() + 1));
              keys.removeIf(name -> !name.startsWith(prefix));
              keys.sort(String::compareTo);
            });
  }

  public static Later<Data> save(String name, Data content) {
    return RecordStore.put(
        List.of(RecordStore.record(SLOT, SLOT + " " + name, JSDate.now(), content)));
  }
}
