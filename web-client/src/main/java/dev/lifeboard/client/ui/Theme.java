package dev.lifeboard.client.ui;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.client.browser.Redraw;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;

/** Chooses between the dark and the light look: the system's, unless the person picked one. */
public final class Theme {
  /** The first follows the system. */
  public static final List<String> CHOICES = List.of("system", "dark", "light");

  public static final String SYSTEM_IS_LIGHT = "(prefers-color-scheme: light)";
  private static final String TYPEFACE = "typeface";

  private static boolean dark = true;
  private static boolean installed;
  private static boolean mayStore;

  private Theme() {}

  /** A page that may store nothing waits for its typeface at every visit. */
  public static void install(boolean mayStore) {
    apply();
    installed = true;
    Theme.mayStore = mayStore;
    if (Preferences.isOn(TYPEFACE)) {
      useTypeface();
    }
    Browser.onMediaChange(SYSTEM_IS_LIGHT, event -> apply());
  }

  /** Hears that the board has been drawn. On a first visit the typeface is fetched only now. */
  public static void firstFrameShown() {
    if (!installed) {
      // The element is in somebody else's page.
      return;
    }
    mark("first-frame");
    if (mayStore) {
      Preferences.turn(TYPEFACE, true);
    }
    useTypeface();
  }

  private static void useTypeface() {
    HTMLDocument.current().getDocumentElement().setAttribute("data-typeface", "");
  }

  @JSBody(params = "name", script = "performance.mark(name);")
  private static native void mark(String name);

  /** For a second script in one page: takes up the look that the first has chosen. */
  public static void follow() {
    dark = Browser.served("theme").equals("dark");
  }

  public static boolean isDark() {
    return dark;
  }

  public static String choice() {
    String chosen = Preferences.get("theme");
    return CHOICES.contains(chosen) ? chosen : "system";
  }

  public static void choose(String choice) {
    Preferences.set("theme", choice);
    apply();
  }

  private static void apply() {
    dark = choice().equals("system") ? !Browser.matches(SYSTEM_IS_LIGHT) : choice().equals("dark");
    HTMLDocument.current().getDocumentElement().setAttribute("data-theme", dark ? "dark" : "light");
    Redraw.request();
  }
}
