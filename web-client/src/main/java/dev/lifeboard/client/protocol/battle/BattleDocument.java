package dev.lifeboard.client.protocol.battle;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.message.InputException;
import org.teavm.jso.JSBody;

/** Spells a battle as the "pattern" and "settings" that links, autosave and the worker take. */
public final class BattleDocument {
  private BattleDocument() {}

  public static Data of(Setup setup) {
    Data settings = Data.create();
    setup.stored().forEach(settings::put);
    return Data.create().put("pattern", setup.armies().toString()).put("settings", settings);
  }

  /**
   * The battle in a document.
   *
   * @throws InputException if it holds none that can be fought
   */
  public static Setup read(Data document) {
    return Setup.read(document.text("pattern"), name -> textOf(document.child("settings"), name));
  }

  /** Documents posted by scripts may give numbers where the page writes text. */
  @JSBody(
      params = {"settings", "name"},
      script = "return settings[name] == null ? '' : String(settings[name]);")
  private static native String textOf(Data settings, String name);
}
