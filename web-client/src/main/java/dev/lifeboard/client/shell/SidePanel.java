package dev.lifeboard.client.shell;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.events.KeyboardEvent;

/** The tabs beside the board. On a phone they sit below it, and open and shut as a sheet. */
public final class SidePanel {
  /** Where the page scrolls, with the sheet at its end; layout.css has the same test. */
  private static final String SCROLLING =
      "(max-width: 300px), (max-width: 559px) and (max-height: 480px)";

  private final View tabList = View.of("div.tabs").attr("role", "tablist");
  private final View pages = View.of("div.tab-pages");
  private final View view = View.of("div.panel", tabList, pages);
  private final List<String> keys = new ArrayList<>();
  private final List<View> tabs = new ArrayList<>();
  private String chosen = "";
  private boolean sheetOpen;

  SidePanel() {
    view.visible(() -> !tabs.isEmpty());
    pages.watch(() -> chosen, key -> pages.element().setScrollTop(0));
    tabList.on("keydown", event -> moveWithArrows(((KeyboardEvent) event).getKey()));
  }

  /** Adds a tab named by the key. The first one added is shown at first. */
  public void addTab(String key, View content) {
    if (tabs.isEmpty()) {
      chosen = key;
    }
    View tab = Controls.plainButton("tab", () -> press(key)).attr("role", "tab").say(key);
    View page = View.of("div.tab-page", content).attr("role", "tabpanel").behind(key);
    page.attr("aria-labelledby", tab.id()).visible(() -> chosen.equals(key));
    tab.attr("aria-controls", page.id()).state("aria-selected", () -> chosen.equals(key));
    tab.attr("tabindex", () -> chosen.equals(key) ? "0" : "-1");
    keys.add(key);
    tabs.add(tab);
    tabList.add(tab);
    pages.add(page);
  }

  public void show(String key) {
    chosen = key;
    sheetOpen = true;
    view.render();
    if (Browser.matches(SCROLLING)) {
      // The sheet would otherwise open out of sight.
      tabList.reveal("center");
    }
  }

  public boolean isShowing(String key) {
    return chosen.equals(key) && (sheetOpen || !Browser.isNarrow());
  }

  /** On a phone, gives the room back to the board. */
  public void closeSheet() {
    sheetOpen = false;
  }

  View view() {
    return view;
  }

  boolean isOpen() {
    return sheetOpen;
  }

  private void press(String key) {
    if (isShowing(key)) {
      closeSheet();
    } else {
      show(key);
    }
  }

  private void moveWithArrows(String pressed) {
    int step = pressed.equals("ArrowRight") ? 1 : pressed.equals("ArrowLeft") ? -1 : 0;
    if (step != 0) {
      int next = Math.floorMod(keys.indexOf(chosen) + step, keys.size());
      show(keys.get(next));
      tabs.get(next).element().focus();
    }
  }
}
