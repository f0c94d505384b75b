package dev.lifeboard.client.share;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A link to read, with a button that copies it. */
public final class LinkBox {
  private final Supplier<String> link;
  private final Field field;
  private final View view;
  private String copied = "";
  private @Nullable Message problem;

  /** Hidden while the link is "". */
  public LinkBox(String labelKey, String copyKey, Supplier<String> link) {
    this.link = link;
    field = new Field(labelKey, link, text -> {});
    field.input().attr("readonly", "").on("focus", event -> field.select());
    View button = Controls.plainButton("button", this::copy).label(copyKey);
    button.add(
        Controls.icon(() -> isCopied() ? "check" : "copy"),
        View.of("span").text(() -> Texts.of(isCopied() ? "share.copied" : "share.copy")));
    view =
        View.of(
                "div.stack",
                field.caption().styled("caption"),
                Controls.row(field.view(), button.styled("snug")),
                View.of("p.unseen")
                    .attr("role", "status")
                    .text(() -> isCopied() ? Texts.of("share.copied") : ""),
                Controls.problem(() -> problem))
            .visible(() -> !link.get().isEmpty());
  }

  public View view() {
    return view;
  }

  private boolean isCopied() {
    return copied.equals(link.get());
  }

  private void copy() {
    String text = link.get();
    problem = null;
    field.select();
    Browser.copy(text).then(done -> copied = text).otherwise(why -> problem = why);
  }
}
