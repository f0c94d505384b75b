package dev.lifeboard.client.life.search;

import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.search.Find;
import dev.lifeboard.engine.search.SearchResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lists one part of a search's result, rarest first, and follows the search as it runs. */
final class FindTable<K> {
  private static final int PAGE = 100;

  private final Supplier<@Nullable StoredSearch> current;
  private final Function<SearchResult, Map<K, Find>> part;
  private final BiFunction<StoredSearch, K, FindRow> newRow;
  private final View list = View.of("div.tallies");
  private final Map<K, FindRow> rows = new HashMap<>();
  private int limit = PAGE;
  private int kinds;
  private boolean pointedAt;

  /** The rows on show, in their order. */
  private List<K> shown = List.of();

  FindTable(
      Supplier<@Nullable StoredSearch> current,
      Function<SearchResult, Map<K, Find>> part,
      BiFunction<StoredSearch, K, FindRow> newRow) {
    this.current = current;
    this.part = part;
    this.newRow = newRow;
  }

  /** The title's key, with ".hint" after it, names the small print. */
  View view(String titleKey) {
    list.on("pointerenter", event -> pointedAt = true)
        .on("pointerleave", event -> pointedAt = false);
    View more = Controls.button("search.more", () -> limit += PAGE).visible(() -> kinds > limit);
    View section = Controls.section(titleKey, Controls.hint(titleKey + ".hint"), list, more);
    return View.of("div.finds", section.visible(() -> kinds > 0))
        .watch(current, search -> forget())
        .watch(this::state, changed -> refresh());
  }

  private String state() {
    StoredSearch search = current.get();
    return search == null ? "" : search.result().done() + " " + limit + " " + pointedAt;
  }

  private void forget() {
    rows.clear();
    shown = List.of();
    limit = PAGE;
    pointedAt = false;
    refresh();
  }

  private void refresh() {
    StoredSearch search = current.get();
    Map<K, Find> finds = search == null ? Map.of() : part.apply(search.result());
    kinds = finds.size();
    // Rows keep their places under the pointer, so that one can be pressed during a search.
    if (!pointedAt) {
      List<K> keys = new ArrayList<>(finds.keySet());
      Collections.reverse(keys);
      shown = keys.subList(0, Math.min(limit, kinds));
    }
    List<View> ordered = new ArrayList<>();
    for (K key : shown) {
      FindRow row =
          rows.computeIfAbsent(key, unseen -> newRow.apply(Objects.requireNonNull(search), key));
      ordered.add(row.showing(Objects.requireNonNull(finds.get(key))));
    }
    list.arrange(ordered);
  }
}
