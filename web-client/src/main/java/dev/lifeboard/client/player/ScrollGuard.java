package dev.lifeboard.client.player;

import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import org.teavm.jso.browser.Window;

/**
 * Lies over the board until the reader clicks it, so that the wheel and fingers go on scrolling the
 * page around the player.
 */
final class ScrollGuard {
  private final View stage;
  private final View cover = Controls.plainButton("shield", () -> shift(true));
  private final View done = Controls.button("player.done", "check", () -> shift(false));
  private final View view = View.of("div");
  private boolean lifted;

  ScrollGuard(View stage) {
    this.stage = stage;
    cover.add(View.of("span").say("player.explore")).visible(() -> !lifted);
    view.add(cover, done.styled("player-done").visible(() -> lifted));
    stage.attr("inert", () -> lifted ? null : "").state("data-exploring", () -> lifted);
    Window.current().addEventListener("blur", event -> lower());
    Window.current()
        .addEventListener(
            "keydown",
            event -> {
              if (lifted && UiEvent.of(event).key().equals("Escape")) {
                shift(false);
              }
            });
  }

  View view() {
    return view;
  }

  void lower() {
    lifted = false;
    Redraw.request();
  }

  /** The button that was pressed goes away, so the focus moves to the one that undoes it. */
  private void shift(boolean lift) {
    lifted = lift;
    view.render();
    stage.render();
    (lift ? done : cover).element().focus();
  }
}
