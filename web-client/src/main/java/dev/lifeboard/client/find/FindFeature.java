package dev.lifeboard.client.find;

import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.feature.FindHost;
import dev.lifeboard.client.life.bridge.LifeHost;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Lists the entries that match what is typed, as a combobox with a listbox, and runs one. */
public final class FindFeature {
  private static final int FOLLOW_MILLIS = 1000;

  private final FeatureHost host;
  private final FindHost page;
  private final @Nullable LifeEntries life;
  private final View list = View.of("ul.found-list").attr("role", "listbox").label("find.results");
  private final List<View> rows = new ArrayList<>();
  private List<Entry> onPage = List.of();
  private List<Entry> found = List.of();
  private int active;
  private int timer;

  /** The page has been read since the search opened and the last feature came. */
  private boolean complete;

  private FindFeature(FeatureScript script, FeatureHost host, @Nullable LifeEntries life) {
    this.host = host;
    this.life = life;
    page = (FindHost) host.mode();
    HTMLInputElement box = page.box();
    box.withAttr("role", "combobox").withAttr("aria-autocomplete", "list");
    box.withAttr("aria-controls", list.id()).withAttr("enterkeyhint", "go");
    box.withAttr("autocomplete", "off").withAttr("autocapitalize", "off");
    box.withAttr("spellcheck", "false").withAttr("aria-expanded", "false");
    box.addEventListener("input", event -> show(search()));
    box.addEventListener("keydown", this::press);
    // The focus stays in the box.
    list.on("mousedown", Event::preventDefault);
    View status = View.of("p.hint").attr("role", "status").say(this::status);
    script.show(
        View.of("div.stack", list.visible(() -> !found.isEmpty()), status)
            .state("aria-busy", () -> !complete)
            .watch(() -> Texts.of("find.hint"), box::setPlaceholder)
            .watch(() -> List.of(host.isShowing(), page.isFetching()), now -> begin()));
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    FindHost page = (FindHost) host.mode();
    FeatureScript script = new FeatureScript(host);
    JSObject lent = page.life();
    LifeEntries life =
        lent == null
            ? null
            : new LifeEntries(new LifeLink((LifeHost) lent), why -> page.warn(PackedText.of(why)));
    if (life != null) {
      script.alsoLoading(life::load);
    }
    return script.start(started -> new FindFeature(started, host, life));
  }

  /** The page is read once the features have drawn their hidden controls. */
  private void begin() {
    complete = false;
    Window.clearTimeout(timer);
    if (host.isShowing()) {
      timer = Window.setTimeout(this::follow, 0);
    } else {
      onPage = List.of();
      show(onPage);
    }
  }

  /** Controls come and go, as when a feature has read what it stored. */
  private void follow() {
    timer = Window.setTimeout(this::follow, FOLLOW_MILLIS);
    boolean awaited = !complete && page.isEntered();
    complete = !page.isFetching();
    onPage = PageEntries.read();
    List<Entry> now = search();
    if (!shown(now).equals(shown(found))) {
      String chosen = found.isEmpty() || active == 0 ? "" : found.get(active).shown();
      show(now);
      activate(Math.max(0, shown(now).indexOf(chosen)));
    }
    found = now;
    Redraw.request();
    if (awaited && complete) {
      run(active);
    }
  }

  private static List<String> shown(List<Entry> entries) {
    return entries.stream().map(Entry::shown).toList();
  }

  private List<Entry> search() {
    List<Entry> entries = new ArrayList<>(onPage);
    String typed = page.box().getValue();
    if (life != null && !typed.isBlank() && PageEntries.isBoardFree()) {
      entries.addAll(life.list());
    }
    return Entry.matching(entries, typed);
  }

  private void show(List<Entry> entries) {
    found = entries;
    rows.clear();
    for (Entry entry : entries) {
      rows.add(row(entry, rows.size()));
    }
    list.clear().add(rows.toArray(new View[0])).render();
    page.box().setAttribute("aria-expanded", Boolean.toString(!entries.isEmpty()));
    page.box().removeAttribute("aria-activedescendant");
    activate(0);
  }

  private View row(Entry entry, int index) {
    View words =
        View.of(
            "div",
            View.of("span").text(entry.name()),
            View.of("small").text(entry.isUsable() ? entry.place() : entry.obstacle()));
    return View.of("li", words, View.of("kbd").text(entry.keys()))
        .attr("role", "option")
        .attr("aria-disabled", Boolean.toString(!entry.isUsable()))
        .state("aria-selected", () -> active == index)
        .onClick(() -> run(index));
  }

  private void activate(int index) {
    if (!rows.isEmpty()) {
      active = Math.floorMod(index, rows.size());
      page.box().setAttribute("aria-activedescendant", rows.get(active).id());
      rows.get(active).reveal("nearest");
    }
    Redraw.request();
  }

  private void press(Event event) {
    switch (UiEvent.of(event).key()) {
      case "ArrowDown" -> activate(active + 1);
      case "ArrowUp" -> activate(active - 1);
      case "Enter" -> {
        // Until then the first entry may not be the best.
        if (complete) {
          run(active);
        }
      }
      default -> {
        return;
      }
    }
    event.preventDefault();
  }

  private void run(int index) {
    if (index < found.size() && found.get(index).isUsable()) {
      page.close();
      found.get(index).action().run();
    }
  }

  private Message status() {
    if (!complete || page.isIncomplete()) {
      return Message.of(complete ? "find.incomplete" : "find.fetching");
    }
    return Message.of(found.isEmpty() ? "find.none" : "find.count", found.size());
  }
}
