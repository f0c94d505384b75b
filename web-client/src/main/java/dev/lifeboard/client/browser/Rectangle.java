package dev.lifeboard.client.browser;

import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Where an element is in the window, in CSS pixels. */
public abstract class Rectangle implements JSObject {
  public double left;
  public double top;
  public double width;
  public double height;

  public static Rectangle of(HTMLElement element) {
    return (Rectangle) (JSObject) element.getBoundingClientRect();
  }
}
