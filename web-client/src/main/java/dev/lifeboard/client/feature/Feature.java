package dev.lifeboard.client.feature;

import org.teavm.jso.JSObject;

/** What a page tells one feature. */
public interface Feature extends JSObject {
  /** Something that the host answers for may have changed. */
  void render();

  /** The button or shortcut with this message key was pressed. */
  void press(String key);
}
