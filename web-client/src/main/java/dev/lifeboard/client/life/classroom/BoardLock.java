package dev.lifeboard.client.life.classroom;

import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Keeps the pointer and the keys from the board while it shows someone else's. */
final class BoardLock {
  private static final String CONTROLS =
      ".stage > :not(.readouts), .bar, .header .actions, .folded-actions, .tab-page";

  private final HTMLElement panel;
  private boolean locked;

  /** The tab that holds this panel stays in use. */
  BoardLock(HTMLElement panel) {
    this.panel = panel;
    // The page's shortcuts listen on the document, just above the body.
    for (String type : List.of("keydown", "paste", "cut", "drop")) {
      HTMLDocument.current()
          .getBody()
          .addEventListener(
              type,
              event -> {
                if (locked) {
                  event.stopPropagation();
                  if (type.equals("drop")) {
                    // The browser would leave the page for the file.
                    event.preventDefault();
                  }
                }
              });
    }
  }

  void set(boolean on) {
    if (on != locked) {
      locked = on;
      setInert(CONTROLS, panel, on);
    }
  }

  @JSBody(
      params = {"selector", "spared", "on"},
      script =
          "document.querySelectorAll(selector).forEach(function (each) {"
              + " each.toggleAttribute('data-class-locked', on && !each.contains(spared));"
              + " each.inert = on && !each.contains(spared); });")
  private static native void setInert(String selector, HTMLElement spared, boolean on);
}
