package dev.lifeboard.client.share;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;

/** Tells somebody who followed a link what they are looking at, or why they are not. */
public final class LinkNotices {
  public static final String TOPIC = "link";

  private LinkNotices() {}

  public static void greet(Notices notices, Mode mode, Data document) {
    String title = document.text("title");
    greet(
        notices,
        mode,
        title.isEmpty() ? Message.of("link.opened") : Message.of("link.titled", title));
  }

  /** Greets in a mode's own words. */
  public static void greet(Notices notices, Mode mode, Message greeting) {
    notices.show(TOPIC, greeting, View.of("a.button").attr("href", mode.path()).say("link.mine"));
  }

  public static void apologise(Notices notices, Message problem) {
    notices.warn(TOPIC, Message.of("link.failed", problem));
  }
}
