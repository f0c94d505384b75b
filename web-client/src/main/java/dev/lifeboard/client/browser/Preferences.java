package dev.lifeboard.client.browser;

import java.util.HashMap;
import java.util.Map;

/**
 * Remembers small choices in this browser. Where storage is refused they last for the visit, and
 * autosave is what tells the person so.
 */
public final class Preferences {

  private static final Map<String, String> KNOWN = new HashMap<>();

  private Preferences() {}

  /** The value chosen, or "". */
  public static String get(String name) {
    return KNOWN.computeIfAbsent(name, LocalStore::read);
  }

  /** Like {@link #get}, but sees what another tab has stored since this one last looked. */
  public static String latest(String name) {
    String stored = LocalStore.read(name);
    return stored.isEmpty() ? get(name) : stored;
  }

  public static void set(String name, String value) {
    KNOWN.put(name, value);
    LocalStore.write(name, value);
  }

  public static boolean isOn(String name) {
    return get(name).equals("on");
  }

  public static void turn(String name, boolean on) {
    set(name, on ? "on" : "off");
  }
}
