package dev.lifeboard.client.match3;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.match3.Grid;
import dev.lifeboard.engine.match3.OwnGrid;
import dev.lifeboard.engine.match3.Position;
import dev.lifeboard.engine.match3.Setup;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLTextAreaElement;

/** Takes a grid that a person types or pastes, and shows its tiles or its fault as they go. */
final class OwnGridDialog {
  private static final int LONGEST_TEXT = 10_000;

  private final Dialog dialog;
  private final View box = View.of("textarea.own-rows");
  private final View tiles = View.of("div.own-tiles").attr("aria-hidden", "true");
  private @Nullable OwnGrid grid;
  private @Nullable Message problem;

  OwnGridDialog(Shell shell, Consumer<OwnGrid> play) {
    dialog = shell.dialog("match3.own");
    View explanation = Controls.problem(() -> problem);
    box.label("match3.own.rows")
        .attr("rows", "8")
        .attr("wrap", "off")
        .attr("maxlength", "" + LONGEST_TEXT);
    box.attr("spellcheck", "false")
        .attr("autocapitalize", "characters")
        .attr("aria-describedby", explanation.id());
    box.state("aria-invalid", () -> problem != null).on("input", event -> read());
    Runnable start =
        () -> {
          dialog.close();
          play.accept(requireNonNull(grid));
        };
    dialog.add(
        View.of("p.hint")
            .say(
                () ->
                    Message.of(
                        "match3.own.text",
                        OwnGrid.SMALLEST_SIZE,
                        Setup.LARGEST_SIZE,
                        Setup.MAX_KINDS)),
        View.of("div.own-grid", box, tiles.state("data-stale", () -> grid == null)),
        explanation,
        Controls.button("match3.own.start", "step-forward", start)
            .styled("primary")
            .enabled(() -> grid != null));
  }

  /** It offers what was typed but not yet played, or else these rows to start from. */
  void open(String rows, @Nullable OwnGrid played) {
    if (element().getValue().trim().isEmpty() || (grid != null && grid.equals(played))) {
      StringBuilder spaced = new StringBuilder();
      for (int at = 0; at < rows.length(); at++) {
        boolean between = at > 0 && rows.charAt(at) != '\n' && rows.charAt(at - 1) != '\n';
        spaced.append(between ? " " : "").append(rows.charAt(at));
      }
      element().setValue(spaced.toString());
      read();
    }
    dialog.open();
  }

  private void read() {
    try {
      OwnGrid typed = OwnGrid.read(element().getValue());
      show(typed.tiles(typed.likelyKinds()));
      grid = typed;
      problem = null;
    } catch (InputException fault) {
      grid = null;
      problem = element().getValue().trim().isEmpty() ? null : fault.problem();
    }
  }

  private void show(Grid shown) {
    int size = shown.size();
    tiles.clear().element().getStyle().setProperty("--size", "" + size);
    for (int at = 0; at < size * size; at++) {
      tiles.add(TileGrid.picture(shown.at(new Position(at / size, at % size))));
    }
  }

  private HTMLTextAreaElement element() {
    return (HTMLTextAreaElement) box.element();
  }
}
