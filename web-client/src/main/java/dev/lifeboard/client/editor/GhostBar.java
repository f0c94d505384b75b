package dev.lifeboard.client.editor;

import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.pattern.Transform;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Builds the strip of buttons that appears over the board with a ghost, and parts of such strips.
 */
public final class GhostBar {
  private final GhostTool ghost;
  private final BoardCanvas canvas;
  private final View place;
  private @Nullable HTMLElement focusBefore;

  public GhostBar(GhostTool ghost, BoardCanvas canvas) {
    this.ghost = ghost;
    this.canvas = canvas;
    place = Controls.button("edit.place", ghost::land).styled("primary");
  }

  /** The button that lands the ghost. */
  public View place() {
    return place;
  }

  /** A mode's own controls go between the arrows and Place, and its note above them all. */
  public View view(View note, Consumer<Transform> turn, View... own) {
    View arrows =
        group(arrow("left", -1, 0), arrow("up", 0, -1), arrow("down", 0, 1), arrow("right", 1, 0));
    return bar("edit.ghost")
        .add(note, turns(turn), arrows.styled("nudges"))
        .add(own)
        .add(place, Controls.iconButton("edit.cancel", "x", ghost::dismiss))
        .visible(ghost::isShown)
        .watch(ghost::isShown, this::handFocus);
  }

  /** Enter should place the ghost, rather than press again the button that made it. */
  private void handFocus(boolean shown) {
    HTMLElement active = HTMLDocument.current().getActiveElement();
    if (shown && active != canvas.view().element()) {
      focusBefore = active;
      place.element().focus();
    } else if (!shown && focusBefore != null) {
      if (active != canvas.view().element()) {
        focusBefore.focus();
      }
      focusBefore = null;
    }
  }

  private View arrow(String way, int dx, int dy) {
    return Controls.iconButton("edit.nudge." + way, "arrow-" + way, () -> ghost.nudge(dx, dy));
  }

  public static View turns(Consumer<Transform> turn) {
    return group(
        Controls.iconButton(
            "edit.clockwise", "rotate-cw-square", () -> turn.accept(Transform.CLOCKWISE)),
        Controls.iconButton(
            "edit.anticlockwise", "rotate-ccw-square", () -> turn.accept(Transform.ANTICLOCKWISE)),
        Controls.iconButton(
            "edit.leftRight", "flip-vertical-2", () -> turn.accept(Transform.LEFT_RIGHT)),
        Controls.iconButton(
            "edit.topBottom", "flip-horizontal-2", () -> turn.accept(Transform.TOP_BOTTOM)));
  }

  public static View group(View... buttons) {
    return View.of("div.bar-buttons", buttons);
  }

  /** The mouse leaves the focus where it is, so that the keys go on working on the board. */
  public static View bar(String key) {
    View bar = View.of("div.floating.edit-bar").attr("role", "group").label(key);
    return bar.on("mousedown", Event::preventDefault);
  }
}
