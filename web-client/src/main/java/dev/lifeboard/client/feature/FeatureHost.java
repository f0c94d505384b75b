package dev.lifeboard.client.feature;

import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** What a page lends to one feature. */
public interface FeatureHost extends JSObject {
  /** That of its script, its style sheet and its folder of messages. */
  String name();

  String language();

  /** The element that it fills. */
  HTMLElement panel();

  /** Whether that element is on show. */
  boolean isShowing();

  /** Whatever more the mode lends, such as the Life page's board and worker. */
  JSObject mode();
}
