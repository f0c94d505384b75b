package dev.lifeboard.client.life.status;

import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.PackedMetadata;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.List;

/** Shows the name, author and comments of the file that is open, always as plain text. */
public final class AboutPattern {
  private final LifeContext life;
  private final View view;
  private PackedMetadata words = PackedMetadata.of("", "", List.of(), List.of());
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
                    .say(() -> Message.of("about.author", words.author))
                    .visible(() -> !words.author.isEmpty()),
                View.of("p.hint.opening").text(this::opening).visible(() -> !opening().isEmpty()),
                Controls.button("about.comments", dialog::open).visible(() -> !comments.isEmpty()),
                life.board().script().view())
            .visible(() -> !(words.name + words.author).isEmpty() || !comments.isEmpty());
    life.simulation().onStatus(this::hear);
  }

  public View view() {
    return view;
  }

  private String title() {
    return words.name.isEmpty() ? Texts.of("about.unnamed") : words.name;
  }

  /** More than the few lines that the panel has room for, up to any script. */
  private String opening() {
    String start = comments.substring(0, Math.min(comments.length(), 300)) + "[[";
    return start.substring(0, start.indexOf("[[")).trim();
  }

  /** Comments can be long, so a status only says which words are current. */
  private void hear(Status before, Status now) {
    if (now.report().metadata != before.report().metadata) {
      life.simulation().link().call(LifeProtocol.METADATA).then(this::show);
    }
  }

  private void show(PackedMetadata answer) {
    words = answer;
    StringBuilder text = new StringBuilder();
    answer.comments().forEach(line -> text.append(line).append('\n'));
    comments = text.toString().trim().isEmpty() ? "" : text.toString();
  }
}
