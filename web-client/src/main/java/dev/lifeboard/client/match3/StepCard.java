package dev.lifeboard.client.match3;

import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.match3.Step;
import dev.lifeboard.engine.message.Message;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Tells a learner which operation is on show and what it gave, and lets them go on. */
final class StepCard {
  private StepCard() {}

  static View of(Match3Model model, StepPlayer stepPlayer, TileGrid tiles) {
    BooleanSupplier paused = () -> stepPlayer.operation() != null;
    View title = View.of("h2").say(() -> titleOf(stepPlayer.operation(), model));
    View values = View.of("code").text(() -> valuesOf(stepPlayer.operation()));
    View account = View.of("p").say(() -> accountOf(stepPlayer.operation(), model));
    View next =
        Controls.button(
            "match3.steps.next", "step-forward", onward(stepPlayer::next, stepPlayer, tiles));
    View skip = Controls.button("match3.steps.skip", onward(stepPlayer::finish, stepPlayer, tiles));
    return View.of(
            "div.step-card",
            View.of("div.step-heading", title, values),
            account,
            Controls.row(
                next.styled("primary").enabled(paused), skip.styled("snug").enabled(paused)))
        .visible(model::showsSteps);
  }

  /** After the last step the buttons are disabled, so the keyboard goes back to the grid. */
  private static Runnable onward(Runnable action, StepPlayer stepPlayer, TileGrid tiles) {
    return () -> {
      action.run();
      if (!stepPlayer.isBusy()) {
        tiles.focus(tiles.cursor());
      }
    };
  }

  private static Message titleOf(@Nullable Step step, Match3Model model) {
    String waiting = model.game().isOver() ? "match3.result.over" : "match3.steps.yourMove";
    return Message.of(step == null ? waiting : step.action().key());
  }

  private static String valuesOf(@Nullable Step step) {
    return step == null ? "" : step.values();
  }

  private static Message accountOf(@Nullable Step step, Match3Model model) {
    return step == null ? model.commentary() : step.account();
  }
}
