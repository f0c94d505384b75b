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

  static View of(Match3Model table, StepPlayer presenter, TileGrid tiles) {
    BooleanSupplier paused = () -> presenter.operation() != null;
    View title = View.of("h2").say(() -> titleOf(presenter.operation(), table));
    View values = View.of("code").text(() -> valuesOf(presenter.operation()));
    View account = View.of("p").say(() -> accountOf(presenter.operation(), table));
    View next =
        Controls.button(
            "match3.steps.next", "step-forward", onward(presenter::next, presenter, tiles));
    View skip = Controls.button("match3.steps.skip", onward(presenter::finish, presenter, tiles));
    return View.of(
            "div.step-card",
            View.of("div.step-heading", title, values),
            account,
            Controls.row(
                next.styled("primary").enabled(paused), skip.styled("snug").enabled(paused)))
        .visible(table::showsSteps);
  }

  /** After the last step the buttons are disabled, so the keyboard goes back to the grid. */
  private static Runnable onward(Runnable action, StepPlayer presenter, TileGrid tiles) {
    return () -> {
      action.run();
      if (!presenter.isBusy()) {
        tiles.focus(tiles.cursor());
      }
    };
  }

  private static Message titleOf(@Nullable Step step, Match3Model table) {
    String waiting = table.game().isOver() ? "match3.result.over" : "match3.steps.yourMove";
    return Message.of(step == null ? waiting : step.action().key());
  }

  private static String valuesOf(@Nullable Step step) {
    return step == null ? "" : step.values();
  }

  private static Message accountOf(@Nullable Step step, Match3Model table) {
    return step == null ? table.commentary() : step.account();
  }
}
