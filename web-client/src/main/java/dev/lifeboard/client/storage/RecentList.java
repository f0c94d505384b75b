package dev.lifeboard.client.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides which autosave a page opens on, which it offers, and which make way. */
public final class RecentList {
  /** Every tab leaves a record of where it had got to, and each mode keeps this many. */
  static final int MAX_VIEWS = 24;

  private final List<RecentEntry> entries;

  RecentList(List<RecentEntry> entries) {
    this.entries = new ArrayList<>(entries);
    this.entries.sort((one, other) -> Double.compare(other.savedAt(), one.savedAt()));
  }

  /** What people made, in any mode, the newest first. */
  public List<RecentEntry> made() {
    List<RecentEntry> made = new ArrayList<>(entries);
    made.removeIf(entry -> !entry.made());
    return made;
  }

  @Nullable RecentEntry withKey(String key) {
    return newest(entry -> entry.key().equals(key));
  }

  /**
   * The person's own board in a mode: the last that they chose or changed, as far as it has run.
   */
  public @Nullable RecentEntry own(String kind) {
    RecentEntry best = null;
    for (RecentEntry entry : entries) {
      boolean own = entry.origin() != Origin.LINK && (entry.made() || entry.link().isEmpty());
      if (own && entry.kind().equals(kind) && (best == null || entry.usedAt() > best.usedAt())) {
        best = entry;
      }
    }
    return best;
  }

  /** The last changes to a link's board, or else the last thing made on its page. */
  public @Nullable RecentEntry changesTo(String link) {
    RecentEntry changed =
        newest(entry -> entry.made() && entry.link().equals(link) && entry.origin() == Origin.LINK);
    return changed != null ? changed : newest(entry -> entry.made() && entry.link().equals(link));
  }

  public @Nullable RecentEntry tagged(String tag) {
    return newest(entry -> entry.made() && entry.summary().tag().equals(tag));
  }

  /** A mode's oldest views, beyond the limit. What a person made is never among them. */
  List<RecentEntry> surplus(String kind) {
    List<RecentEntry> surplus = new ArrayList<>();
    int views = 0;
    for (RecentEntry entry : entries) {
      if (entry.kind().equals(kind) && !entry.made() && ++views > MAX_VIEWS) {
        surplus.add(entry);
      }
    }
    return surplus;
  }

  private @Nullable RecentEntry newest(Predicate<RecentEntry> test) {
    for (RecentEntry entry : entries) {
      if (test.test(entry)) {
        return entry;
      }
    }
    return null;
  }
}
