package dev.lifeboard.client.ui;

import dev.lifeboard.engine.message.Message;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Tells the person things beside the board without stopping them: one notice for each topic. */
public final class Notices {
  private static final int BRIEF_MILLIS = 5000;

  private final View view = View.of("div.notices").attr("aria-live", "polite");
  private final Map<String, View> shown = new HashMap<>();

  public View view() {
    return view;
  }

  public boolean isAnyShown() {
    return view.element().querySelector(".notice:not([hidden])") != null;
  }

  /** Whether a notice is on show, or went only because its button was pressed. */
  public boolean isPending(String topic) {
    return shown.containsKey(topic);
  }

  /** Stays until dismissed or replaced. Pressing one of the buttons dismisses it too. */
  public View show(String topic, Message message, View... buttons) {
    dismiss(topic);
    View notice = View.of("div.notice", View.of("p").say(() -> message));
    for (View button : buttons) {
      notice.add(button.onClick(() -> view.remove(notice)));
    }
    notice.add(Controls.iconButton("ui.dismiss", "x", () -> dismiss(topic)).styled("dismiss"));
    shown.put(topic, notice.attr("data-topic", topic));
    view.add(notice);
    return notice;
  }

  /** Says that something went wrong. */
  public void warn(String topic, Message message, View... buttons) {
    show(topic, message, buttons).styled("warning").attr("role", "alert");
  }

  /** Goes away by itself. */
  public void brief(String topic, Message message) {
    View notice = show(topic, message);
    Window.setTimeout(() -> view.remove(notice), BRIEF_MILLIS);
  }

  /** Shows how far some long work has come, and offers to cancel it, while it has a description. */
  public View track(Supplier<@Nullable Message> work, View progress, Runnable cancel) {
    View notice =
        View.of(
            "div.notice.working",
            View.of("p").say(work),
            progress,
            Controls.button("ui.cancel", cancel));
    view.add(notice.visible(() -> work.get() != null));
    return notice;
  }

  public void dismiss(String topic) {
    View notice = shown.remove(topic);
    if (notice != null) {
      view.remove(notice);
    }
  }
}
