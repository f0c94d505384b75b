package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.GridReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;

/** What a person does on the Battle page. Columns and rows count from 1, as they do there. */
record BattleTab(Tab tab) {
  /** Waits until the page has opened its battle. */
  BattleTab {
    tab.readout("generation").waitFor();
  }

  Page page() {
    return tab.page();
  }

  Locator outcome() {
    return page().locator(".outcome");
  }

  void paste(String text) {
    page()
        .evaluate(
            """
            text => {
              const clipboardData = new DataTransfer();
              clipboardData.setData('text/plain', text);
              document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
            }""",
            text);
  }

  /** Opens a grid, and clears away the notice that says so. */
  BattleTab with(String grid) {
    paste(grid);
    Locator notice = page().locator("[data-topic=file]");
    assertThat(notice).containsText("Opened a grid");
    notice.getByRole(AriaRole.BUTTON).dispatchEvent("click");
    return this;
  }

  /** The board, as Export gives it under the line of its terms. */
  String grid() {
    return export().replaceFirst("#.*\n", "");
  }

  String export() {
    try (InputStream file = page().waitForDownload(() -> tab.press("Export")).createReadStream()) {
      return new String(file.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Armies armies() {
    return GridReader.read(grid());
  }

  void shows(int generation, int red, int blue) {
    tab.shows("generation", grouped(generation));
    tab.shows("red", grouped(red));
    tab.shows("blue", grouped(blue));
  }

  void playFast() {
    tab.slider("Speed").press("End");
    tab.press("Play");
  }

  /** Presses the mouse at one column of a row and drags it to another, without letting go. */
  void drag(int row, int from, int to) {
    Armies field = armies();
    tab.pointAt(from - 1, row - 1, field.width(), field.height());
    page().mouse().down();
    tab.pointAt(to - 1, row - 1, field.width(), field.height());
  }

  void stroke(int row, int from, int to) {
    drag(row, from, to);
    page().mouse().up();
  }

  void showTab(String name) {
    tab.control(AriaRole.TAB, name).click();
  }

  /** The link of this name in the open Share dialog, once there is one. */
  String link(String name) {
    assertThat(tab.field(name)).isVisible();
    return tab.field(name).inputValue();
  }

  /** Reloads once an autosave holds this text, somewhere in its JSON. */
  BattleTab reloadOnceSaved(String text) {
    String holds =
        """
        text => new Promise(resolve => {
          const open = indexedDB.open('lifeboard');
          open.onsuccess = () => {
            const all = open.result.transaction('autosaves').objectStore('autosaves').getAll();
            all.onsuccess = () => {
              open.result.close();
              resolve(JSON.stringify(all.result).includes(text));
            };
          };
        })""";
    page().waitForCondition(() -> (Boolean) page().evaluate(holds, text.replace("\n", "\\n")));
    page().reload();
    return new BattleTab(tab);
  }

  private static String grouped(int number) {
    return String.format(Locale.UK, "%,d", number);
  }
}
