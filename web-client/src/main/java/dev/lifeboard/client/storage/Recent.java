package dev.lifeboard.client.storage;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import java.util.ArrayList;
import java.util.List;

/**
 * Stores autosaves: for each, a record with the board and a small one with its {@link RecentEntry}.
 */
public final class Recent {
  static final Message GONE = Message.of("recent.gone");

  private static final String ENTRIES = "recent";
  private static final String BOARDS = "work";

  private Recent() {}

  /** Every entry, including those of autosaves that the first release left without one. */
  public static Later<RecentList> list() {
    return RecordStore.all(ENTRIES)
        .chain(
            records -> {
              List<RecentEntry> entries = new ArrayList<>();
              for (Data record : records) {
                if (!RecordStore.isNewer(record)) {
                  entries.add(entryOf(record));
                }
              }
              Later<?> adopted = Later.of(entries);
              for (Mode mode : Mode.values()) {
                for (String slot : List.of(mode.kind(), mode.kind() + ".link")) {
                  Later<List<String>> keys = RecordStore.keys(slot, adoptedUntil(slot, entries));
                  adopted =
                      adopted
                          .chain(done -> keys)
                          .chain(found -> adopt(mode.kind(), found, entries));
                }
              }
              return adopted.map(done -> new RecentList(entries));
            });
  }

  public static Later<Data> delete(List<RecentEntry> entries) {
    List<String> keys = new ArrayList<>();
    entries.forEach(entry -> keys.addAll(List.of(entry.key(), entryKey(entry.key()))));
    return RecordStore.delete(keys);
  }

  /** Fails if there is none. */
  static Later<RecentEntry> entry(String key) {
    return RecordStore.get(entryKey(key))
        .chain(
            record ->
                record.isEmpty() || RecordStore.isNewer(record)
                    ? Later.failed(GONE)
                    : Later.of(entryOf(record)));
  }

  /** What the mode saved. */
  static Later<Data> content(RecentEntry entry) {
    return RecordStore.get(entry.key())
        .chain(
            record -> {
              if (record.isEmpty() || RecordStore.isNewer(record)) {
                return Later.failed(record.isEmpty() ? GONE : Message.of("autosave.newer"));
              }
              return Later.of(record.child("content"));
            });
  }

  static Later<Data> write(RecentEntry entry, Data content) {
    return RecordStore.put(
        List.of(
            RecordStore.record(BOARDS, entry.key(), entry.savedAt(), content), recordOf(entry)));
  }

  /** A tab that is still open on the first release may save again after this time. */
  private static double adoptedUntil(String slot, List<RecentEntry> entries) {
    double until = 0;
    for (RecentEntry entry : entries) {
      if (entry.workKey().isEmpty() && entry.key().startsWith(slot + "/")) {
        until = Math.max(until, entry.savedAt());
      }
    }
    return until;
  }

  /** The first release did not say whether a board was touched, so each counts as made. */
  private static Later<Data> adopt(String kind, List<String> keys, List<RecentEntry> entries) {
    Later<Data> done = Later.of(Data.create());
    for (String key : keys) {
      done =
          done.chain(before -> RecordStore.get(key))
              .then(
                  record -> {
                    double savedAt = record.number("savedAt");
                    Origin origin = record.text("slot").equals(kind) ? Origin.UNKNOWN : Origin.LINK;
                    RecentEntry entry =
                        new RecentEntry(
                            key,
                            kind,
                            true,
                            "",
                            record.text("link"),
                            origin,
                            savedAt,
                            savedAt,
                            Summary.NONE);
                    entries.removeIf(stale -> stale.key().equals(key));
                    entries.add(entry);
                    RecordStore.put(List.of(recordOf(entry)));
                  });
    }
    return done;
  }

  private static String entryKey(String key) {
    return ENTRIES + "/" + key;
  }

  private static Data recordOf(RecentEntry entry) {
    Summary summary = entry.summary();
    Data content =
        Data.create()
            .put("key", entry.key())
            .put("kind", entry.kind())
            .put("made", entry.made())
            .put("workKey", entry.workKey())
            .put("link", entry.link())
            .put("origin", entry.origin())
            .put("usedAt", entry.usedAt())
            .put("name", summary.name())
            .put("caption", summary.caption())
            .put("picture", summary.picture())
            .put("tag", summary.tag());
    return RecordStore.record(ENTRIES, entryKey(entry.key()), entry.savedAt(), content);
  }

  private static RecentEntry entryOf(Data record) {
    Data content = record.child("content");
    return new RecentEntry(
        content.text("key"),
        content.text("kind"),
        content.flag("made"),
        content.text("workKey"),
        content.text("link"),
        content.choice("origin", Origin.values()),
        record.number("savedAt"),
        content.number("usedAt"),
        new Summary(
            content.text("name"),
            content.message("caption"),
            content.text("picture"),
            content.text("tag")));
  }
}
