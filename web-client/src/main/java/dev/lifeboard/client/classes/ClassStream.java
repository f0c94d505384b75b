package dev.lifeboard.client.classes;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.storage.Secrets;
import dev.lifeboard.engine.message.Message;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSString;

/**
 * Hears each view of a class through server-sent events, and reconnects for as long as it takes.
 * Whenever no stream is speaking, as behind a filter that holds one back, it asks for the view
 * instead. Each view is whole, so nothing is missed.
 */
public final class ClassStream {
  private static final int CHECK_MILLIS = 1500;

  /** The server speaks every 10 seconds. */
  private static final int SILENCE_MILLIS = 25_000;

  private static final String DATA = "data:";

  private final ClassApi api;
  private final Consumer<Data> heard;
  private final Consumer<Message> gone;
  private final StreamShare share = new StreamShare(this::drop);
  private @Nullable JSObject stream;

  /** Counts the streams, so that one that was dropped is not listened to. */
  private int streams;

  private String unread = "";
  private double heardAt;
  private boolean speaking;
  private boolean asking;
  private boolean closed;
  private @Nullable Message trouble;
  private int timer;

  /** Once the class has ended or the member was removed, {@code gone} hears which. */
  public ClassStream(ClassApi api, Consumer<Data> heard, Consumer<Message> gone) {
    this.api = api;
    this.heard = heard;
    this.gone = gone;
    // A stream may have died unnoticed while the device was off the network.
    Window.current().addEventListener("offline", event -> restart());
    Window.current().addEventListener("online", event -> restart());
    Browser.onVisibilityChange(() -> checkIn(0));
    open();
    checkIn(CHECK_MILLIS);
  }

  /** Why the server cannot be heard just now, or null if it can. */
  public @Nullable Message trouble() {
    return trouble;
  }

  public void close() {
    closed = true;
    drop();
    share.close();
  }

  private void restart() {
    drop();
    checkIn(CHECK_MILLIS / 3);
  }

  /** At a random moment, so that a server that comes back is not asked by everyone at once. */
  private void checkIn(int millis) {
    Window.clearTimeout(timer);
    if (!closed) {
      timer = Window.setTimeout(this::check, millis * (0.5 + Math.random()));
    }
  }

  private void check() {
    if (closed) {
      return;
    }
    if (Performance.now() - heardAt > SILENCE_MILLIS) {
      drop();
    }
    if (!speaking && !asking) {
      ask();
    }
    checkIn(CHECK_MILLIS);
  }

  private void ask() {
    asking = true;
    api.get("")
        .always(() -> asking = false)
        .then(
            view -> {
              if (!speaking) {
                hear(view);
                open();
              }
            })
        .otherwise(
            why -> {
              trouble = speaking ? null : why;
              if (ClassApi.isGone(why) && !closed) {
                close();
                gone.accept(why);
              }
            });
  }

  private void open() {
    if (stream != null || closed || !share.isHeld()) {
      return;
    }
    int own = ++streams;
    heardAt = Performance.now();
    unread = "";
    stream =
        read(
            api.address("/events"),
            Secrets.headers(api.seat().secret()).put("Accept", "text/event-stream"),
            text -> {
              if (own == streams) {
                take(((JSString) text).stringValue());
              }
            },
            why -> {
              if (own == streams) {
                boolean hadSpoken = speaking;
                drop();
                checkIn(hadSpoken ? CHECK_MILLIS / 3 : CHECK_MILLIS);
              }
            });
  }

  private void take(String text) {
    heardAt = Performance.now();
    unread += text;
    for (int end = unread.indexOf('\n'); end >= 0; end = unread.indexOf('\n')) {
      String line = unread.substring(0, end);
      unread = unread.substring(end + 1);
      if (line.startsWith(DATA)) {
        speaking = true;
        hear(Data.parse(line.substring(DATA.length())));
      }
    }
  }

  /** A sign-in page on the network may answer in the server's place. */
  private void hear(Data view) {
    if (!closed && view.has("code")) {
      trouble = null;
      heard.accept(view);
      Redraw.request();
    }
  }

  private void drop() {
    if (stream != null) {
      abort(stream);
    }
    stream = null;
    streams++;
    speaking = false;
  }

  /** EventSource cannot send a header, and a secret must not be in an address. */
  @JSBody(
      params = {"address", "headers", "heard", "ended"},
      script =
          "var control = new AbortController();"
              + " fetch(address, {headers: headers, signal: control.signal, cache: 'no-store'})"
              + ".then(function (answer) { return answer.ok && answer.body"
              + ".pipeThrough(new TextDecoderStream())"
              + ".pipeTo(new WritableStream({write: function (text) { heard(text); }})); })"
              + ".then(ended, ended); return control;")
  private static native JSObject read(String address, Data headers, Callback heard, Callback ended);

  @JSBody(params = "control", script = "control.abort();")
  private static native void abort(JSObject control);
}
