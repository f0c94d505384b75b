package dev.lifeboard.client.recent;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.storage.Autosave;
import dev.lifeboard.client.storage.MiniaturePicture;
import dev.lifeboard.client.storage.Recent;
import dev.lifeboard.client.storage.RecentEntry;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import java.util.List;
import java.util.function.Consumer;

/**
 * One piece of work in the Recent list: a link that opens it, and a way to delete it that asks
 * first.
 */
final class RecentRow {
  private final RecentEntry entry;
  private final View view = View.of("li");
  private final View keep = Controls.button("recent.keep", this::spare);
  private final View ask;
  private boolean asking;
  private boolean deleted;

  RecentRow(RecentEntry entry, Consumer<Message> failed) {
    this.entry = entry;
    ask =
        Controls.plainButton("icon-button", this::confirm)
            .attr("aria-label", () -> Texts.of("recent.delete.named", name(), time()))
            .tooltip("recent.delete")
            .add(Controls.icon("trash-2"));
    View picture = MiniaturePicture.of(entry.summary().picture()).styled("miniature");
    View words =
        View.of(
            "span.recent-words",
            View.of("strong").text(this::name),
            View.of("span").say(entry.summary()::caption),
            View.of("small")
                .say(
                    () ->
                        Message.of(
                            "recent.when",
                            Message.of("recent.from." + entry.origin().name()),
                            time())));
    View delete =
        Controls.button(
            "recent.delete.confirm",
            () -> Recent.delete(List.of(entry)).then(done -> deleted = true).otherwise(failed));
    // Keep lies where the first press was, so that a double click deletes nothing.
    view.add(
        View.of("a").attr("href", address()).add(picture, words).visible(() -> !deleted),
        ask.visible(() -> !asking),
        View.of("div.row", delete, keep).visible(() -> asking && !deleted),
        View.of("p.hint")
            .attr("role", "status")
            .say(() -> deleted ? Message.of("recent.deleted") : null));
  }

  View view() {
    return view;
  }

  private void confirm() {
    asking = true;
    view.render();
    keep.element().focus();
  }

  private void spare() {
    asking = false;
    view.render();
    ask.element().focus();
  }

  private String name() {
    String mode = Texts.of("mode." + entry.kind());
    return entry.summary().name().isEmpty() ? mode : mode + " · " + entry.summary().name();
  }

  private String address() {
    String path = "";
    for (Mode mode : Mode.values()) {
      path = mode.kind().equals(entry.kind()) ? Browser.page(mode.path()) : path;
    }
    return path + "?" + Autosave.PARAMETER + "=" + entry.key();
  }

  private String time() {
    return Texts.dateAndTime(entry.savedAt());
  }
}
