package dev.lifeboard.client.life.search;

import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens a soup of Catagolue from its seed or its address. */
final class CatagolueSection {
  private final SoupOpener opener;
  private final Supplier<@Nullable StoredSearch> current;
  private String typed = "";
  private @Nullable Message problem;

  CatagolueSection(SoupOpener opener, Supplier<@Nullable StoredSearch> current) {
    this.opener = opener;
    this.current = current;
  }

  View view() {
    View why = Controls.problem(() -> problem);
    Field field =
        new Field("search.catagolue.field", () -> typed, this::type)
            .checked(() -> problem != null, why)
            .onEnter(this::open);
    View button = Controls.button("search.catagolue.open", this::open).styled("snug");
    return View.of(
        "section.group",
        Controls.fold(
            "search.catagolue",
            View.of(
                "div.stack",
                Controls.hint("search.catagolue.hint"),
                Controls.row(field.view(), button.enabled(() -> current.get() != null)),
                why)));
  }

  private void type(String text) {
    typed = text;
    problem = null;
  }

  private void open() {
    StoredSearch search = current.get();
    if (search != null) {
      problem = null;
      opener.openFromCatagolue(typed, search.result().soups()).otherwise(why -> problem = why);
    }
  }
}
