package dev.lifeboard.client.shell;

import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;

/** Runs the page's keyboard shortcuts, and lists them for Help. */
public final class Shortcuts {
  private final Map<String, Runnable> actions = new HashMap<>();
  private final View list = View.of("dl.keys");

  Shortcuts() {
    HTMLDocument.current().addEventListener("keydown", event -> press((KeyboardEvent) event));
  }

  /**
   * Adds a key as Help shows it: "F", "?", "Space", "Ctrl+Z" (Cmd too), "Ctrl+Shift+Z". The command
   * search runs it through its description, which is returned.
   */
  public View add(String keys, String descriptionKey, Runnable action) {
    alias(keys, action);
    return describe(
            keys.equals("Space") ? () -> Texts.of("shell.keys.space") : () -> keys, descriptionKey)
        .styled("runs")
        .on("run", event -> action.run());
  }

  /** Adds the keys of a mode that runs generations. */
  public void addPlayback(Runnable playOrPause, Runnable step, Runnable reset) {
    add("Space", "ui.playOrPause", playOrPause);
    add("N", "ui.step", step);
    add("R", "ui.reset", reset);
  }

  /** Adds a key that Help does not list. */
  public void alias(String keys, Runnable action) {
    actions.put(keys, action);
  }

  /** Lists keys that something else handles. */
  public View describe(Supplier<String> keys, String descriptionKey) {
    View description = View.of("dd").say(descriptionKey).attr("data-keys", keys);
    list.add(View.of("dt", View.of("kbd").text(keys)), description);
    return description;
  }

  /** Adds a key that also works in a field, a lesson and a locked class. */
  void addEverywhere(String keys, String descriptionKey, Runnable action) {
    describe(() -> keys, descriptionKey);
    HTMLDocument.current()
        .addEventListener(
            "keydown",
            event -> {
              if (!UiEvent.of(event).key().isEmpty()
                  && nameOf((KeyboardEvent) event).equals(keys)) {
                event.preventDefault();
                action.run();
                Redraw.request();
              }
            },
            true);
  }

  View view() {
    return Controls.section("shell.keys", list);
  }

  private void press(KeyboardEvent event) {
    if (UiEvent.of(event).key().isEmpty() || UiEvent.of(event).defaultPrevented) {
      return;
    }
    String name = nameOf(event);
    Runnable action = actions.get(name);
    String takers =
        name.equals("Space")
            ? "dialog, input:not([type=range]), textarea, select, button, summary"
            : "dialog, input[type=text], input[type=search], textarea, select";
    // A dialog that has just closed may keep the focus until the next frame.
    boolean taken =
        isWithin(event.getTarget(), takers) && !isWithin(event.getTarget(), "dialog:not([open])");
    if (action != null && !event.isAltKey() && !taken) {
      event.preventDefault();
      action.run();
      Redraw.request();
    }
  }

  private static String nameOf(KeyboardEvent event) {
    String key = event.getKey();
    char first = key.isEmpty() ? 0 : key.charAt(0);
    boolean small = key.length() == 1 && first >= 'a' && first <= 'z';
    String name = small ? String.valueOf((char) (first - 'a' + 'A')) : key;
    if (event.isCtrlKey() || event.isMetaKey()) {
      return (event.isShiftKey() ? "Ctrl+Shift+" : "Ctrl+") + name;
    }
    return name.equals(" ") ? "Space" : name;
  }

  /** Whether an event's target lies in something that matches a selector. */
  @JSBody(
      params = {"target", "selector"},
      script = "return target instanceof Element && target.closest(selector) !== null;")
  public static native boolean isWithin(EventTarget target, String selector);
}
