package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.editor.GhostTool;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows the column and row of the pointer, and the corner and size of the ghost or the selection.
 */
final class Coordinates {
  private Coordinates() {}

  static View of(EditingContext page, SelectTool select, GhostTool ghost) {
    View pointer = View.of("span").say(() -> pointer(page));
    View piece =
        View.of("span")
            .say(
                () -> {
                  Box box = ghost.isShown() ? ghost.box() : select.box();
                  return box == null ? null : page.describe("editing.piece", box);
                });
    View both = View.of("p.coordinates", piece, pointer);
    both.visible(() -> pointer(page) != null || ghost.isShown() || select.box() != null);
    // Neither a moving pointer nor a moving camera has the page's controls redrawn.
    for (String event : List.of("pointermove", "pointerleave")) {
      page.canvas().view().element().addEventListener(event, moved -> both.render());
    }
    page.canvas().addOverlay((context, camera) -> both.render());
    return both;
  }

  private static @Nullable Message pointer(EditingContext page) {
    Cell cell = page.canvas().pointedCell();
    return cell == null || !cell.isOn(page.canvas().field())
        ? null
        : page.describe("editing.pointer", cell.box());
  }
}
