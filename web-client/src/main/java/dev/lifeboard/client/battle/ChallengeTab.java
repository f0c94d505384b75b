package dev.lifeboard.client.battle;

import dev.lifeboard.client.battle.session.BattleSession;
import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.message.Message;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Leads a player through a challenge: its budget, their army, and who is to answer it. */
final class ChallengeTab {
  static final String KEY = "battle.challenge";

  private final Shell shell;
  private final BattleModel model;
  private final Playback playback;
  private String budget = Integer.toString(Challenge.DEFAULT_BUDGET);
  private @Nullable Message problem;
  private boolean againstComputer;

  ChallengeTab(Shell shell, BattleModel model, Playback playback) {
    this.shell = shell;
    this.model = model;
    this.playback = playback;
  }

  View view(Runnable invite, ComputerOpponent computer) {
    View opponent =
        Controls.section(
                "battle.opponent",
                opponent("battle.send", "link", invite, () -> !againstComputer),
                opponent("battle.ask", "bot", computer::answer, () -> againstComputer))
            .visible(() -> model.turn() == Colour.RED);
    View leave = Controls.button("battle.leave", () -> model.change(BattleSession::leaveChallenge));
    return View.of(
        "div.groups",
        offer().visible(() -> model.challenge() == null),
        Controls.section(
                "battle.answer",
                View.of("p").say(() -> Message.of("battle.answer.text", budgetInForce())),
                Controls.button("battle.answer.own", "pencil", this::takeOver))
            .visible(model::isWatching),
        army(Colour.RED),
        army(Colour.BLUE),
        opponent,
        leave.styled("quiet").visible(() -> model.challenge() != null));
  }

  private View offer() {
    View why = Controls.problem(() -> problem);
    Field field = new Field("battle.budget", () -> budget, text -> budget = text);
    field.numeric().unit("battle.budget.unit").checked(() -> problem != null, why);
    return View.of(
        "div.stack",
        View.of("p").say("battle.challenge.about"),
        field.caption().styled("caption"),
        field.view(),
        why,
        card("battle.friend", "users", () -> raise(false)),
        card("battle.computer", "bot", () -> raise(true)),
        Controls.hint("battle.challenge.clears"));
  }

  private static View card(String key, String icon, Runnable action) {
    View about = View.of("span.hint").say(key + ".text");
    return Controls.plainButton("button.card", action)
        .label(key)
        .attr("aria-describedby", about.id())
        .add(Controls.icon(icon), View.of("strong").say(key), about);
  }

  View army(Colour side) {
    String key = "battle.army." + side.id();
    View meter = View.of("div.meter." + side.id());
    meter.style("--filled", () -> 100 * used(side) / budgetInForce() + "%");
    return Controls.section(
            key,
            View.of("p").say(() -> Message.of(key + ".text", budgetInForce())),
            meter,
            View.of("p.hint")
                .say(() -> Message.of("battle.army.used", used(side), budgetInForce())),
            Controls.row(
                Controls.button("battle.army.random", "dices", this::recruit),
                Controls.button(
                        "ui.clear", "trash-2", () -> playback.pauseFor(BattleSession::clear))
                    .styled("snug")))
        .visible(() -> model.turn() == side);
  }

  private static View opponent(String key, String icon, Runnable action, BooleanSupplier chosen) {
    return Controls.button(key, icon, action)
        .attr("class", () -> chosen.getAsBoolean() ? "button primary" : "button");
  }

  private int used(Colour side) {
    return model.game().populations().count(side, 0);
  }

  private int budgetInForce() {
    Challenge challenge = model.challenge();
    return challenge == null ? 1 : challenge.budget();
  }

  private void raise(boolean computer) {
    againstComputer = computer;
    playback.pause();
    problem = model.attempt(game -> game.raiseChallenge(budget));
    if (problem == null && Browser.isNarrow()) {
      shell.panel().closeSheet();
      model.advise(Message.of("battle.phoneHint", budgetInForce()));
    }
  }

  /** The army that gives way takes its name with it. */
  private void takeOver() {
    Colour side = Objects.requireNonNull(model.challenge()).turn();
    playback.pauseFor(BattleSession::clear);
    if (!model.game().start().names().of(side).isEmpty()) {
      model.change(game -> game.rename(side, ""));
    }
  }

  private void recruit() {
    playback.pauseFor(game -> game.recruit(Browser.newSeed()));
  }
}
