package dev.lifeboard.client.storage;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.LocalStore;
import org.teavm.jso.browser.Window;

/**
 * Names this tab across reloads. A duplicated tab inherits its original's session storage, which
 * shows because the original is still marked as open; the copy then takes a name of its own.
 */
final class TabIdentity {

  private static final String NAME = "tab";
  private static final String OPEN = "open";

  /** The name under which this tab, or its original, saved before; "" for a new tab. */
  final String inherited = LocalStore.readForTab(NAME);

  private String name = inherited;

  TabIdentity() {
    if (inherited.isEmpty() || LocalStore.readForTab(OPEN).equals("yes")) {
      renew();
    }
    LocalStore.writeForTab(OPEN, "yes");
    Window.current().addEventListener("pageshow", event -> LocalStore.writeForTab(OPEN, "yes"));
    Window.current().addEventListener("pagehide", event -> LocalStore.writeForTab(OPEN, "no"));
  }

  String name() {
    return name;
  }

  /** Takes a new name, so that whatever was saved under the old one is left alone. */
  void renew() {
    name = Browser.newSeed() + "-" + Browser.newSeed();
    LocalStore.writeForTab(NAME, name);
  }
}
