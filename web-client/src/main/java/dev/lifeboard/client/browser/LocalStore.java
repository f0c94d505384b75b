package dev.lifeboard.client.browser;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;

/** Reads and writes Lifeboard's own part of localStorage, which a browser may refuse or fill. */
public final class LocalStore {
  private static final String PREFIX = "lifeboard.1.";

  private LocalStore() {}

  /** The text under a name, or "". */
  public static String read(String name) {
    return item(false, PREFIX + name);
  }

  /** Says whether it was kept. Empty text removes the name. */
  public static boolean write(String name, String text) {
    return setItem(false, PREFIX + name, text);
  }

  /** As {@link #read}, from sessionStorage, which each tab has to itself. */
  public static String readForTab(String name) {
    return item(true, PREFIX + name);
  }

  public static void writeForTab(String name, String text) {
    setItem(true, PREFIX + name, text);
  }

  /** What follows this start in each of the names that have it. */
  public static List<String> namesAfter(String start) {
    List<String> names = new ArrayList<>();
    for (String key : keys()) {
      if (key.startsWith(PREFIX + start)) {
        names.add(key.substring(PREFIX.length() + start.length()));
      }
    }
    return names;
  }

  @JSBody(
      params = {"tab", "key"},
      script =
          "try { return (tab ? sessionStorage : localStorage).getItem(key) || ''; }"
              + " catch (refused) { return ''; }")
  private static native String item(boolean tab, String key);

  @JSBody(
      params = {"tab", "key", "text"},
      script =
          "try { (tab ? sessionStorage : localStorage)[text ? 'setItem' : 'removeItem'](key, text);"
              + " return true; } catch (refused) { return false; }")
  private static native boolean setItem(boolean tab, String key, String text);

  @JSBody(script = "try { return Object.keys(localStorage); } catch (refused) { return []; }")
  private static native String[] keys();
}
