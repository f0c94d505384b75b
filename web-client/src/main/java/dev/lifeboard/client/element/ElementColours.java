package dev.lifeboard.client.element;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.ui.Theme;
import org.jspecify.annotations.Nullable;

/** One element's colours: its attributes' first, then its script's, its link's and the system's. */
final class ElementColours {
  private Options options = new Options(name -> null);
  private Data settings = Data.create();
  private Data scripted = Data.create();
  private @Nullable Data current;
  private boolean systemIsLight;

  void setOptions(Options chosen) {
    options = chosen;
    current = null;
  }

  /** Takes the settings of a newly opened board. */
  void setSettings(Data shared) {
    settings = shared;
    setScripted(Data.create());
  }

  void setScripted(Data colours) {
    scripted = colours;
    current = null;
  }

  boolean isDark() {
    return current().integer("dark") == 1;
  }

  /** As {@link Colours#choose} takes them. It is the same object until they change. */
  Data current() {
    boolean light = Browser.matches(Theme.SYSTEM_IS_LIGHT);
    if (current == null || light != systemIsLight) {
      systemIsLight = light;
      current = mixed();
    }
    return current;
  }

  private Data mixed() {
    String theme = options.theme.isEmpty() ? settings.text("theme") : options.theme;
    int dark = theme.equals("dark") || (!theme.equals("light") && !systemIsLight) ? 1 : 0;
    boolean clashes = !options.theme.isEmpty() && scripted.integer("dark") != dark;
    Data colours = clashes ? Data.create() : Data.parse(scripted.json());
    if (!colours.has("dark")) {
      colours.put("dark", dark);
    }
    if (!options.colours.isEmpty() || !colours.has("ageing")) {
      String style = options.colours.isEmpty() ? settings.text("colours") : options.colours;
      colours.put("ageing", style.equals("plain") ? 0 : 1);
    }
    return colours;
  }
}
