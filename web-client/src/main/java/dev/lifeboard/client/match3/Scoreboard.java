package dev.lifeboard.client.match3;

import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.match3.GameWithTarget;
import dev.lifeboard.engine.match3.Setup;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/** Shows the score, the moves, and how far along the way to the target the player is. */
final class Scoreboard {
  private static final int LAST_MOVES = 5;

  private Scoreboard() {}

  static View of(Match3Model model, StepPlayer stepPlayer) {
    BooleanSupplier endless = () -> model.game().setup().endless();
    BooleanSupplier limited = () -> !endless.getAsBoolean();
    BooleanSupplier challenged = () -> model.match().rival() != null;
    IntSupplier left = () -> Setup.MOVES - model.game().movesMade();
    View figures =
        View.of(
            "dl.figures",
            figure("match3.score", stepPlayer::score),
            figure("match3.movesLeft", left::getAsInt)
                .visible(limited)
                .state("data-low", () -> left.getAsInt() <= LAST_MOVES),
            figure("match3.moves", () -> model.game().movesMade()).visible(endless),
            figure("match3.par", () -> model.match().target())
                .tooltip("match3.par.text")
                .visible(() -> limited.getAsBoolean() && !challenged.getAsBoolean()),
            figure("match3.toBeat", () -> model.match().target()).visible(challenged),
            figure("match3.best", model::best)
                .visible(() -> limited.getAsBoolean() && model.game().setup().own() == null));
    View meter = View.of("div.meter", stars(() -> model.match().starsFor(stepPlayer.score())));
    meter.visible(() -> model.match().target() > 0);
    meter.style(
        "--filled",
        () -> Math.min(100, 100 * stepPlayer.score() / Math.max(1, model.match().target())) + "%");
    return View.of("div.scoreboard", figures, meter);
  }

  /** A row of stars, of which so many are lit. */
  static View stars(IntSupplier earned) {
    View stars = View.of("div.stars").attr("role", "img");
    stars.attr(
        "aria-label", () -> Texts.of("match3.stars", earned.getAsInt(), GameWithTarget.STARS));
    for (int index = 0; index < GameWithTarget.STARS; index++) {
      int before = index;
      stars.add(View.of("span.star").state("data-lit", () -> earned.getAsInt() > before));
    }
    return stars;
  }

  private static View figure(String key, LongSupplier value) {
    return Controls.readout(key, () -> Texts.number((double) value.getAsLong()));
  }
}
