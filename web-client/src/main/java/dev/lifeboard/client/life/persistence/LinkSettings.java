package dev.lifeboard.client.life.persistence;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.protocol.life.SharedInputs;

/** Carries the typed values between a link's "settings" and the worker. */
public final class LinkSettings {
  private LinkSettings() {}

  public static SharedInputs read(Data settings) {
    return SharedInputs.of(settings.text("seed"), settings.text("density"), settings.text("speed"));
  }

  static Data write(SharedInputs inputs) {
    return Data.create()
        .put("seed", inputs.seed)
        .put("density", inputs.density)
        .put("speed", inputs.speed);
  }
}
