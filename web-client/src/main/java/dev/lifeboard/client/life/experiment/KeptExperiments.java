package dev.lifeboard.client.life.experiment;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.storage.SavedSearches;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.core.JSDate;

/** Keeps the settings and readings of every experiment in this browser, each in its own record. */
final class KeptExperiments {
  /** A name goes on with the time of the first save, so no other experiment is written over. */
  private static final String PREFIX = "experiment";

  private final List<String> names = new ArrayList<>();
  private final List<Data> contents = new ArrayList<>();

  /** Reads the stored ones. One that cannot be read is left as it is, and this still completes. */
  Later<Boolean> load() {
    return SavedSearches.names(PREFIX)
        .chain(
            stored -> {
              Later<Boolean> all = Later.of(true);
              for (String name : stored) {
                all = all.chain(earlier -> load(name));
              }
              return all;
            })
        .recover(why -> Later.of(false));
  }

  private Later<Boolean> load(String name) {
    return SavedSearches.load(name)
        .map(content -> contents.add(content) && names.add(name))
        .recover(why -> Later.of(false));
  }

  /** They are counted from 0, the oldest first. */
  int size() {
    return names.size();
  }

  Data settings(int index) {
    return contents.get(index).child("settings");
  }

  int[] readings(int index) {
    return contents.get(index).ints("readings");
  }

  /** The one with these settings, or -1. */
  int indexOf(Data typed) {
    int index = size() - 1;
    while (index >= 0 && !settings(index).json().equals(typed.json())) {
      index--;
    }
    return index;
  }

  Later<Data> save(Data typed, int[] readings) {
    Data content = Data.create().put("settings", typed).put("readings", readings);
    if (indexOf(typed) < 0) {
      names.add(PREFIX + " " + (long) JSDate.now());
      contents.add(content);
    }
    int index = indexOf(typed);
    contents.set(index, content);
    return SavedSearches.save(names.get(index), content);
  }
}
