package dev.lifeboard.client.element;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Makes the element of /embed/ID take options from its address, obey the messages of the page
 * around it, and send that page its events.
 */
final class Embed {
  private static final List<String> CALLS =
      List.of("load", "advance", "seek", "play", "pause", "status", "export");
  private static final String TOPIC = "message";

  private final HTMLElement element;
  private final Supplier<ElementBoard> board;

  Embed(HTMLElement element, Supplier<ElementBoard> board) {
    this.element = element;
    this.board = board;
    for (String name : Options.NAMES) {
      if (hasParameter(name)) {
        element.setAttribute(name, Browser.parameter(name));
      }
    }
    for (String type : HostEvents.TYPES) {
      element.addEventListener(
          type,
          event ->
              post(
                  Data.create()
                      .put("event", type)
                      .put("detail", Data.asData(event).get("detail"))));
    }
    onMessage(message -> hear(Data.asData(message)));
  }

  /** Pages send their frames all kinds of messages, so one with neither field is not for us. */
  private void hear(Data message) {
    if (!message.has("options") && !message.has("call")) {
      return;
    }
    board.get().dismiss(TOPIC);
    Data reply = Data.create().put("id", message.get("id"));
    String call = message.has("call") ? textOf(message.get("call")) : "status";
    Message problem =
        !CALLS.contains(call)
            ? Message.of("element.bad.call", Excerpt.of(call), String.join(", ", CALLS))
            : message.has("options") ? set(message.get("options")) : null;
    Consumer<Message> refuse =
        why -> {
          board.get().complain(TOPIC, why);
          post(reply.put("error", Texts.of(why)));
        };
    if (problem != null) {
      refuse.accept(problem);
      return;
    }
    invoke(
        element,
        call,
        message.get("args"),
        result -> post(reply.put("result", result)),
        error -> refuse.accept(Message.of("link.refused", Data.asData(error).text("message"))));
  }

  /** Sets all of the options, or none of them and gives the reason. Null takes one away. */
  private @Nullable Message set(JSObject given) {
    Data options = Data.asData(given);
    String[] names = JSObjects.getOwnPropertyNames(options);
    for (String name : options == given ? names : new String[] {textOf(given)}) {
      if (options != given || !Options.NAMES.contains(name)) {
        return Message.of("element.bad.option", Excerpt.of(name), String.join(", ", Options.NAMES));
      }
    }
    Function<String, @Nullable String> values =
        name -> isNothing(options.get(name)) ? null : textOf(options.get(name));
    List<Message> problems = new Options(values).problems;
    if (!problems.isEmpty()) {
      return problems.get(0);
    }
    for (String name : names) {
      String value = values.apply(name);
      if (value == null) {
        element.removeAttribute(name);
      } else {
        element.setAttribute(name, value);
      }
    }
    return null;
  }

  @JSBody(params = "name", script = "return new URLSearchParams(location.search).has(name);")
  private static native boolean hasParameter(String name);

  @JSBody(params = "value", script = "return value == null;")
  private static native boolean isNothing(JSObject value);

  @JSBody(params = "value", script = "return String(value);")
  private static native String textOf(JSObject value);

  /** A single argument need not be in an array. */
  @JSBody(
      params = {"element", "name", "values", "done", "failed"},
      script = "element[name].apply(element, [].concat(values)).then(done, failed);")
  private static native void invoke(
      HTMLElement element, String name, JSObject values, Callback done, Callback failed);

  @JSBody(
      params = "action",
      script =
          "addEventListener('message', function (event) {"
              + " if (event.source === parent) { action(event.data); } });")
  private static native void onMessage(Callback action);

  /** Any site may frame a board, and learns nothing here that the board's link does not give. */
  @JSBody(
      params = "message",
      script = "if (parent !== window) { parent.postMessage(message, '*'); }")
  private static native void post(Data message);
}
