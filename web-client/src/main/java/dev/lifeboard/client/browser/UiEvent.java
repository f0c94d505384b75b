package dev.lifeboard.client.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;

/**
 * A pointer's or the keyboard's event. Each has only the fields of its own kind, and the modifiers.
 */
@SuppressWarnings("NullAway.Init")
public abstract class UiEvent implements JSObject {
  public boolean defaultPrevented;
  public boolean shiftKey;
  public boolean ctrlKey;
  public boolean metaKey;
  public boolean altKey;

  public int pointerId;
  public String pointerType;
  public boolean isPrimary;
  public int button;
  public int buttons;
  public double clientX;
  public double clientY;
  public double movementX;
  public double movementY;

  /** Which click of a double or a triple one this is. */
  public int detail;

  public static UiEvent of(Event event) {
    return (UiEvent) (JSObject) event;
  }

  /** Empty for the "keydown" that a browser sends when it fills in a form. */
  @JSBody(script = "return this.key || '';")
  public native String key();
}
