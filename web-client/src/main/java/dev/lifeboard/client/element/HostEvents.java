package dev.lifeboard.client.element;

import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Data;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Sends an element's events to the page that holds it. */
final class HostEvents {
  static final List<String> TYPES = List.of("load", "generation", "edit", "error");

  private HostEvents() {}

  /** Listeners run once our own work is done, since they may call back. */
  static void dispatch(HTMLElement host, String type, Data detail) {
    // A page takes a load or an error that bubbles for its own.
    boolean bubbles = !type.equals("load") && !type.equals("error");
    soon(nothing -> fire(host, type, detail, bubbles));
  }

  @JSBody(params = "task", script = "queueMicrotask(task);")
  static native void soon(Callback task);

  @JSBody(
      params = {"host", "type", "detail", "bubbles"},
      script = "host.dispatchEvent(new CustomEvent(type, {detail: detail, bubbles: bubbles}));")
  private static native void fire(HTMLElement host, String type, Data detail, boolean bubbles);
}
