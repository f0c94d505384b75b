package dev.lifeboard.client.life.persistence;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.client.protocol.life.SharedInputs;
import java.util.List;

/** Carries the typed values between a link's "settings" and the worker. */
public final class LinkSettings {
  private LinkSettings() {}

  public static SharedInputs read(Data settings) {
    return SharedInputs.of(settings.text("seed"), settings.text("density"), settings.text("speed"));
  }

  /** Adds the theme and the colours that the person has chosen, which only the element takes up. */
  public static Data withLook(Data document) {
    Data settings = document.child("settings");
    if (List.of("dark", "light").contains(Preferences.latest("theme"))) {
      settings.put("theme", Preferences.latest("theme"));
    }
    if (Preferences.latest("colours").equals("plain")) {
      settings.put("colours", "plain");
    }
    return document;
  }

  static Data write(SharedInputs inputs) {
    return Data.create()
        .put("seed", inputs.seed)
        .put("density", inputs.density)
        .put("speed", inputs.speed);
  }
}
