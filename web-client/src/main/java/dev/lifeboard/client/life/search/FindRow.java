package dev.lifeboard.client.life.search;

import dev.lifeboard.client.life.library.Thumbnail;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.search.Find;
import dev.lifeboard.engine.search.Soups;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One thing that a search has met and how often, which unfolds to the soups that made it. */
final class FindRow {
  private final SoupOpener opener;
  private final Soups soups;
  private final String apgcode;
  private final View fold = View.of("details");
  private final View samples = View.of("ul.samples");
  private Find find = new Find(0, List.of());
  private int listed;
  private boolean opening;
  private @Nullable Message problem;

  /** The apgcode is empty for soups that do not settle. */
  FindRow(SoupOpener opener, Soups soups, String apgcode) {
    this.opener = opener;
    this.soups = soups;
    this.apgcode = apgcode;
  }

  /** Call it once. The picture's rows are as {@link Thumbnail} takes them. */
  FindRow describe(String rows, Supplier<String> name, Supplier<String> detail) {
    View summary =
        View.of(
            "summary.tally",
            rows.isEmpty()
                ? View.of("span.thumbnail", Controls.icon("sparkles"))
                : Thumbnail.of(rows),
            View.of("span", View.of("span").text(name), View.of("small").text(detail)),
            View.of("b").text(() -> Texts.number((double) find.count())));
    View inside =
        View.of(
            "div.card",
            View.of("code.apgcode").text(apgcode).visible(() -> !apgcode.isEmpty()),
            samples.onRender(this::listSamples),
            View.of("progress").label("search.opening").visible(() -> opening),
            Controls.problem(() -> problem));
    fold.add(summary, inside.visible(() -> fold.element().hasAttribute("open")))
        .on("toggle", event -> {});
    return this;
  }

  View showing(Find latest) {
    find = latest;
    return fold;
  }

  private void listSamples() {
    while (listed < find.soups().size()) {
      long number = find.soups().get(listed++);
      View soup =
          Controls.plainButton("button", () -> open(number, ""))
              .say(() -> Message.of("search.soup", number));
      View item = View.of("li.row", soup);
      if (!apgcode.isEmpty()) {
        item.add(
            Controls.button("search.appears", () -> open(number, apgcode))
                .attr("aria-describedby", soup.id()));
      }
      samples.add(item);
    }
  }

  private void open(long number, String sought) {
    opening = true;
    problem = null;
    opener
        .open(soups, number, sought)
        .otherwise(why -> problem = why)
        .always(() -> opening = false);
  }
}
