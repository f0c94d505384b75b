package dev.lifeboard.client.storage;

import dev.lifeboard.client.browser.Browser;
import java.util.Objects;
import org.teavm.jso.browser.Storage;
import org.teavm.jso.browser.Window;

/**
 * Names this tab across reloads, and remembers what it last showed. A duplicated tab inherits its
 * original's session storage, which shows because the original is still marked as open; the copy
 * then takes a name of its own.
 */
public final class TabIdentity {
  private static final String PREFIX = "lifeboard.1.";
  private static final String NAME = "tab";
  private static final String OPEN = "open";

  /** The name under which this tab, or its original, saved before; "" for a new tab. */
  final String inherited = read(NAME);

  private String name = inherited;

  TabIdentity() {
    if (inherited.isEmpty() || read(OPEN).equals("yes")) {
      renew();
    }
    write(OPEN, "yes");
    Window.current().addEventListener("pageshow", event -> write(OPEN, "yes"));
    Window.current().addEventListener("pagehide", event -> write(OPEN, "no"));
  }

  String name() {
    return name;
  }

  /** Takes a new name, so that whatever was saved under the old one is left alone. */
  void renew() {
    name = Browser.newSeed() + "-" + Browser.newSeed();
    write(NAME, name);
  }

  /** What this tab has stored for itself, or "". */
  public static String read(String key) {
    try {
      return Objects.requireNonNullElse(Storage.getSessionStorage().getItem(PREFIX + key), "");
    } catch (RuntimeException refused) {
      return "";
    }
  }

  public static void write(String key, String value) {
    try {
      Storage.getSessionStorage().setItem(PREFIX + key, value);
    } catch (RuntimeException refused) {
      // Each visit is then a new tab, which restores the newest record.
    }
  }
}
