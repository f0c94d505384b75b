package dev.lifeboard.client.find;

import dev.lifeboard.client.ui.Query;
import java.util.ArrayList;
import java.util.List;

/**
 * One thing that the command search can find. A text that it lacks is empty.
 *
 * @param place where it is, such as "Settings › Theme"
 * @param about further words that find it, which are not shown
 * @param keys its shortcut
 * @param obstacle why it cannot be used now
 */
record Entry(
    String name, String place, String about, String keys, String obstacle, Runnable action) {
  private static final int RANKS = 6;

  /** Those that match, best first. Equals keep their order, with the usable ones in front. */
  static List<Entry> matching(List<Entry> entries, String typed) {
    Query query = new Query(typed);
    List<List<Entry>> ranked = new ArrayList<>();
    while (ranked.size() < 2 * RANKS) {
      ranked.add(new ArrayList<>());
    }
    for (Entry entry : entries) {
      if (query.isIn(entry.name + " " + entry.place + " " + entry.about)) {
        ranked.get(2 * entry.rank(query) + (entry.isUsable() ? 0 : 1)).add(entry);
      }
    }
    List<Entry> found = new ArrayList<>();
    ranked.forEach(found::addAll);
    return found;
  }

  boolean isUsable() {
    return obstacle.isEmpty();
  }

  /** All that a person sees of it. */
  String shown() {
    return String.join("\n", name, place, keys, obstacle);
  }

  private int rank(Query query) {
    if (query.isEmpty() || query.isAllOf(name)) {
      return 0;
    }
    if (query.starts(name)) {
      return 1;
    }
    if (query.startsAWordOf(name)) {
      return 2;
    }
    return query.startsAWordOf(place) ? 3 : query.isIn(name) ? 4 : 5;
  }
}
