package dev.lifeboard.client.browser;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.teavm.jso.browser.Storage;

/**
 * Remembers small choices in this browser. Where storage is refused they last for the visit, and
 * autosave is what tells the person so.
 */
public final class Preferences {
  private static final String PREFIX = "lifeboard.1.";
  private static final Map<String, String> KNOWN = new HashMap<>();

  private Preferences() {}

  /** The value chosen, or "". */
  public static String get(String name) {
    return KNOWN.computeIfAbsent(name, Preferences::stored);
  }

  /** Like {@link #get}, but sees what another tab has stored since this one last looked. */
  public static String latest(String name) {
    String stored = stored(name);
    return stored.isEmpty() ? get(name) : stored;
  }

  public static void set(String name, String value) {
    KNOWN.put(name, value);
    try {
      Storage.getLocalStorage().setItem(PREFIX + name, value);
    } catch (RuntimeException refused) {
      // The choice holds for this visit.
    }
  }

  /** The names of all that is stored. */
  public static List<String> names() {
    List<String> names = new ArrayList<>();
    try {
      Storage storage = Storage.getLocalStorage();
      for (int at = 0; at < storage.getLength(); at++) {
        if (storage.key(at).startsWith(PREFIX)) {
          names.add(storage.key(at).substring(PREFIX.length()));
        }
      }
    } catch (RuntimeException refused) {
      // Then nothing is.
    }
    return names;
  }

  /** Takes one of {@link #names}. */
  public static void remove(String name) {
    KNOWN.remove(name);
    Storage.getLocalStorage().removeItem(PREFIX + name);
  }

  public static boolean isOn(String name) {
    return get(name).equals("on");
  }

  public static void turn(String name, boolean on) {
    set(name, on ? "on" : "off");
  }

  private static String stored(String name) {
    try {
      return Objects.requireNonNullElse(Storage.getLocalStorage().getItem(PREFIX + name), "");
    } catch (RuntimeException refused) {
      return "";
    }
  }
}
