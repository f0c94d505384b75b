package dev.lifeboard.client.life.patterns;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.life.library.LibraryPattern;
import dev.lifeboard.client.life.library.PatternTiles;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows the library as tiles to search, of which one unfolds to be opened or stamped. */
public final class LibrarySection {
  private static final String ALL = "all";
  private static final List<String> GROUPS =
      List.of(
          ALL,
          "spaceship",
          "oscillator",
          "gun",
          "methuselah",
          "puffer",
          "growth",
          "states",
          "rules",
          "still",
          "toolkit",
          "collision");

  private final LifeLink life;
  private final Library library;
  private final View results = View.of("div.groups");
  private final View view;
  private String query = "";
  private String group = ALL;
  private List<LibraryPattern> found = List.of();
  private @Nullable LibraryPattern unfolded;
  private @Nullable View card;
  private @Nullable Message problem;

  public LibrarySection(LifeLink life, Library library) {
    this.life = life;
    this.library = library;
    Field search = new Field("patterns.search", () -> query, typed -> query = typed);
    view =
        View.of(
            "div.stack",
            PatternTiles.searchBox(search.onEnter(this::unfoldFirst), "patterns.search.hint"),
            Controls.select("patterns.group", GROUPS, () -> group, chosen -> group = chosen),
            View.of("p.hint.found").attr("role", "status").say(this::count),
            results);
    view.watch(() -> library.edition() + group + "/" + query, changed -> list());
  }

  public View view() {
    return view;
  }

  private @Nullable Message count() {
    if (query.isBlank()) {
      return null;
    }
    String many = found.isEmpty() ? ".none" : found.size() == 1 ? ".one" : "";
    return Message.of("patterns.found" + many, found.size());
  }

  /** A search gives one list, the best first; otherwise each group has its heading. */
  private void list() {
    fold();
    found = library.search(query);
    found.removeIf(pattern -> !group.equals(ALL) && !pattern.group().equals(group));
    results.clear();
    if (!query.isBlank() || !group.equals(ALL)) {
      results.add(tiles(found));
      return;
    }
    for (String each : GROUPS.subList(1, GROUPS.size())) {
      List<LibraryPattern> members = new ArrayList<>(found);
      members.removeIf(pattern -> !pattern.group().equals(each));
      results.add(Controls.section("patterns.group." + each, tiles(members)));
    }
  }

  private View tiles(List<LibraryPattern> classics) {
    View tiles = View.of("div.classics");
    for (LibraryPattern pattern : classics) {
      View tile = PatternTiles.tile(pattern);
      if (!pattern.ruleName().isEmpty()) {
        tile.add(View.of("small").text(pattern.ruleName()));
      }
      tile.state("aria-expanded", () -> pattern.equals(unfolded));
      tiles.add(tile.onClick(() -> toggle(pattern, tile)));
    }
    return tiles;
  }

  private void unfoldFirst() {
    HTMLElement first = results.element().querySelector("button");
    if (first != null) {
      fold();
      first.focus();
      first.click();
    }
  }

  /** The card follows its tile in the document, and the grid moves it to the end of the row. */
  private void toggle(LibraryPattern pattern, View tile) {
    boolean again = pattern.equals(unfolded);
    fold();
    if (!again) {
      View made = cardOf(pattern);
      unfolded = pattern;
      card = made;
      made.render();
      placeAfter(tile.element(), made.element());
    }
  }

  private void fold() {
    if (card != null) {
      card.element().delete();
    }
    card = null;
    unfolded = null;
    problem = null;
  }

  private View cardOf(LibraryPattern pattern) {
    View made = View.of("div.card").attr("role", "group").attr("aria-label", pattern.name());
    String name = pattern.ruleName();
    String rule =
        name.isEmpty() || name.equals(pattern.rule()) ? name : name + " · " + pattern.rule();
    return made.add(
        View.of("p.card-title").text(pattern.name()),
        View.of("p.fact").say(pattern::behaviour),
        View.of("p").text(pattern.description()),
        View.of("p.hint").text(rule),
        View.of("p.hint").text(pattern.credit()),
        Controls.problem(() -> problem),
        Controls.row(
            Controls.button("patterns.open", "folder-open", () -> open(pattern)).styled("primary"),
            Controls.button("patterns.stamp", "stamp", () -> stamp(pattern))));
  }

  private void open(LibraryPattern pattern) {
    problem = null;
    life.open(Data.create().put("pattern", pattern.rle(life.field())), Origin.PATTERN)
        .otherwise(why -> problem = why);
  }

  private void stamp(LibraryPattern pattern) {
    life.call(PageProtocol.CLOSE_SHEET);
    life.call(PageProtocol.STAMP_TEXT, JSString.valueOf(pattern.rle(life.field())));
  }

  @JSBody(
      params = {"tile", "card"},
      script =
          "tile.after(card); tile.scrollIntoView({block: 'nearest'});"
              + " card.scrollIntoView({block: 'nearest'});")
  private static native void placeAfter(HTMLElement tile, HTMLElement card);
}
