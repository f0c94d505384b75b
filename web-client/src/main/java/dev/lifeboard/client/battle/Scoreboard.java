package dev.lifeboard.client.battle;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Outcome;
import dev.lifeboard.engine.message.Message;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows how the battle stands and how it ended, and speaks the counts when it is paused. */
final class Scoreboard {
  private static final String ROOM_BESIDE_FIGURES = "(min-width: 1392px) and (min-height: 571px)";

  private final BattleModel model;
  private String rule = "";

  /** Whether the outcome was put away, to see the cells under it. */
  private boolean dismissed;

  private Scoreboard(BattleModel model) {
    this.model = model;
    model.onChange(() -> dismissed &= model.game().outcome() != null);
  }

  static void install(
      Shell shell, BattleModel model, BattleBoard board, Playback playback, Runnable share) {
    Scoreboard scoreboard = new Scoreboard(model);
    shell
        .stage()
        .add(scoreboard.readouts(board).watch(() -> scoreboard.status(playback), shell::announce));
    View outcome = scoreboard.outcome(playback, share);
    shell.notices().view().add(outcome);
    shell
        .stage()
        .watch(
            () -> Browser.matches(ROOM_BESIDE_FIGURES),
            roomy ->
                (roomy ? shell.stage() : shell.notices().view())
                    .element()
                    .appendChild(outcome.element()));
  }

  /** The generation and each colour's cells. */
  static View[] counts(BattleModel model) {
    return new View[] {
      Controls.readout("battle.generation", () -> Texts.number(model.game().generation())),
      count(model, Colour.RED),
      count(model, Colour.BLUE)
    };
  }

  /** An army's name stands in place of its colour's, which is still spoken. */
  private static View count(BattleModel model, Colour side) {
    Supplier<String> name = () -> model.game().start().names().of(side);
    View colour =
        View.of("span")
            .say("battle." + side.id())
            .attr("class", () -> name.get().isEmpty() ? null : "unseen");
    return View.of(
            "div",
            View.of("dt", colour, View.of("bdi").text(name)),
            View.of("dd").text(() -> Texts.number(model.count(side))))
        .attr("data-readout", side.id());
  }

  /** A notice of who won and why. */
  static View verdict(BattleModel model) {
    View words =
        View.of(
            "p",
            View.of("strong").say(() -> ofOutcome(model, model.game().start().names()::headline)),
            View.of("span").say(() -> ofOutcome(model, Outcome::explanation)));
    return View.of("div.notice.outcome", words)
        .attr("data-result", () -> ofOutcome(model, Outcome::result));
  }

  private View readouts(BattleBoard board) {
    View readouts =
        View.of("dl.floating.readouts", counts(model))
            .add(
                Controls.readout("battle.left", () -> Texts.number(remaining(board)))
                    .visible(() -> model.challenge() != null && model.game().generation() == 0),
                Controls.readout("battle.rule", () -> rule));
    readouts.watch(() -> model.game().start().terms().rule(), now -> rule = now.rule().toString());
    return readouts.style("--red-share", () -> redPercent() + "%");
  }

  private int remaining(BattleBoard board) {
    Challenge challenge = model.challenge();
    return challenge == null ? 0 : challenge.remaining(board.shown());
  }

  private int redPercent() {
    int both = model.count(Colour.RED) + model.count(Colour.BLUE);
    return both == 0 ? 50 : 100 * model.count(Colour.RED) / both;
  }

  private Message status(Playback playback) {
    if (playback.isRunning()) {
      return Message.of("battle.playing");
    }
    return Message.of(
        "battle.paused",
        Texts.number(model.game().generation()),
        Texts.number(model.count(Colour.RED)),
        Texts.number(model.count(Colour.BLUE)));
  }

  private View outcome(Playback playback, Runnable share) {
    Runnable again =
        () -> {
          playback.reset();
          playback.play();
        };
    return verdict(model)
        .add(
            Controls.button("battle.again", "rotate-ccw", again),
            Controls.button("battle.shareResult", "link", share),
            Controls.iconButton("ui.dismiss", "x", () -> dismissed = true).styled("dismiss"))
        .visible(() -> model.game().outcome() != null && !dismissed);
  }

  private static <T> @Nullable T ofOutcome(BattleModel model, Function<Outcome, T> part) {
    Outcome outcome = model.game().outcome();
    return outcome == null ? null : part.apply(outcome);
  }
}
