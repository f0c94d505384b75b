package dev.lifeboard.client.classes;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Data;
import java.util.HashSet;
import java.util.Set;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/**
 * Lets only the few tabs that were last in use hold a stream. A browser has six connections to a
 * host for all its tabs, and if streams took them all no page of ours would load.
 */
final class StreamShare {
  private static final int STREAMS = 3;

  private final int tab = Browser.newSeed();

  /** The tabs that have claimed a stream since this one did. */
  private final Set<Integer> later = new HashSet<>();

  private final JSObject channel;
  private boolean closed;

  /** The action is run when this tab has to give its stream up. */
  StreamShare(Runnable yielded) {
    channel =
        listen(
            message -> {
              Data said = Data.asData(message);
              if (!said.flag("claims")) {
                later.remove(said.integer("tab"));
              } else if (later.add(said.integer("tab")) && !isHeld()) {
                yielded.run();
              }
            });
    Window.current().addEventListener("focus", event -> say(true));
    Window.current().addEventListener("pageshow", event -> say(true));
    Window.current().addEventListener("pagehide", event -> say(false));
    say(true);
  }

  boolean isHeld() {
    return later.size() < STREAMS;
  }

  void close() {
    say(false);
    closed = true;
  }

  private void say(boolean claims) {
    if (!closed) {
      later.clear();
      post(channel, Data.create().put("tab", tab).put("claims", claims));
    }
  }

  @JSBody(
      params = "heard",
      script =
          "var channel = new BroadcastChannel('lifeboard.classes');"
              + " channel.onmessage = function (event) { heard(event.data); }; return channel;")
  private static native JSObject listen(Callback heard);

  @JSBody(
      params = {"channel", "message"},
      script = "channel.postMessage(message);")
  private static native void post(JSObject channel, Data message);
}
