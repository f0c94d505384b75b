package dev.lifeboard.client.life.status;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;

/** Shows the name, author and comments of the file that is open, always as plain text. */
public final class AboutPattern {
  private final LifeContext life;
  private final View view;
  private Data words = Data.create();
  private String comments = "";

  public AboutPattern(LifeContext life) {
    this.life = life;
    Dialog dialog = life.shell().dialog("about.comments");
    dialog.view().styled("wide");
    dialog.add(View.of("pre.comments").attr("tabindex", "0").text(() -> comments));
    view =
        View.of(
                "section.group.about",
                View.of("h2").text(this::title),
                View.of("p.hint")
                    .say(() -> Message.of("about.author", words.text("author")))
                    .visible(() -> !words.text("author").isEmpty()),
                View.of("p.hint.opening").text(this::opening).visible(() -> !comments.isEmpty()),
                Controls.button("about.comments", dialog::open).visible(() -> !comments.isEmpty()))
            .visible(
                () ->
                    !(words.text("name") + words.text("author")).isEmpty() || !comments.isEmpty());
    life.simulation().onStatus(this::hear);
  }

  public View view() {
    return view;
  }

  private String title() {
    return words.text("name").isEmpty() ? Texts.of("about.unnamed") : words.text("name");
  }

  /** More than the few lines that the panel has room for. */
  private String opening() {
    return comments.substring(0, Math.min(comments.length(), 300));
  }

  /** Comments can be long, so a status only says which words are current. */
  private void hear(Status before, Status now) {
    if (now.data().integer("words") != before.data().integer("words")) {
      life.simulation().link().call("words").then(this::show);
    }
  }

  private void show(Data answer) {
    words = answer;
    StringBuilder text = new StringBuilder();
    answer.children("comments").forEach(line -> text.append(line.text("text")).append('\n'));
    comments = text.toString().trim().isEmpty() ? "" : text.toString();
  }
}
