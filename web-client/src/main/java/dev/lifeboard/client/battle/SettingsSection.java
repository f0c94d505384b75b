package dev.lifeboard.client.battle;

import dev.lifeboard.client.battle.session.BattleSession;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Slider;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.TypedSettings;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.life.LifeLike;
import dev.lifeboard.engine.rule.parse.NamedRule;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Edits the rule, edges, size, seed and limit as a draft, until Apply or Cancel. */
final class SettingsSection {
  private final BattleModel model;
  private final List<NamedRule> rules = new ArrayList<>();
  private final View why;
  private TypedSettings inForce;
  private @Nullable Message problem;

  SettingsSection(BattleModel model) {
    this.model = model;
    inForce = model.game().start().settings();
    why = Controls.problem(() -> problem);
    for (NamedRule named : NamedRule.ALL) {
      if (LifeLike.of(named.rule()) != null) {
        rules.add(named);
      }
    }
  }

  View view() {
    View fields =
        View.of(
                "fieldset.stack",
                new Slider("battle.rule", 0, rules.size() - 1, this::ruleStop, this::chooseRule)
                    .worded(this::ruleName)
                    .view(),
                field("battle.rule.field", "rule").view(),
                Controls.segmented(
                    "battle.edges",
                    List.of("torus", "wall"),
                    () -> shown().get("edges"),
                    edges -> edit("edges", edges)),
                Controls.row(number("width"), number("height")),
                Controls.row(number("seed"), number("limit")))
            .enabled(() -> !areTermsFixed());
    BooleanSupplier drafting = () -> model.game().draft() != null;
    View locked = View.of("p.note").attr("role", "status").say("battle.locked").visible(drafting);
    View buttons =
        Controls.row(
                Controls.button("ui.cancel", this::cancel),
                Controls.button("ui.apply", this::apply).styled("primary"))
            .styled("draft-buttons")
            .visible(drafting);
    View fixed = Controls.hint("battle.termsFixed").visible(this::areTermsFixed);
    return Controls.section("battle.settings", fields, why, locked, buttons, fixed)
        .onRender(this::follow)
        .on("keydown", event -> escape(((KeyboardEvent) event).getKey()));
  }

  private boolean areTermsFixed() {
    Challenge challenge = model.challenge();
    return challenge != null && challenge.turn() == Colour.BLUE;
  }

  private View number(String name) {
    return field("battle." + name, name).numeric().unit("battle." + name + ".unit").view();
  }

  private Field field(String key, String name) {
    return new Field(key, () -> shown().get(name), text -> edit(name, text))
        .onEnter(this::apply)
        .checked(() -> problem != null && shown().isWrong(name), why);
  }

  private void follow() {
    inForce = model.game().start().settings();
    problem = model.game().draft() == null ? null : problem;
  }

  private TypedSettings shown() {
    return Objects.requireNonNullElse(model.game().draft(), inForce);
  }

  private void edit(String name, String text) {
    problem = model.attempt(game -> game.propose(shown().with(name, text)));
  }

  private void apply() {
    if (model.game().draft() != null) {
      model.advise(null);
      problem = model.attempt(game -> reportLoss(game.apply()));
    }
    if (problem != null) {
      // A phone's sheet shows only part of the section.
      why.reveal("nearest");
    }
  }

  private void reportLoss(int cells) {
    if (cells > 0) {
      model.announce(Message.of("battle.leftOut", BigInteger.valueOf(cells)));
    }
  }

  private void cancel() {
    model.change(BattleSession::cancelDraft);
  }

  private void escape(String key) {
    if ("Escape".equals(key)) {
      cancel();
    }
  }

  private void chooseRule(int stop) {
    edit("rule", rules.get(stop).spelling());
  }

  /** The slider's stop for the rule in the field, or -1 for a rule with no name. */
  private int ruleStop() {
    int stop = rules.size() - 1;
    while (stop >= 0 && !rules.get(stop).spelling().equals(shown().get("rule"))) {
      stop--;
    }
    return stop;
  }

  private String ruleName() {
    int stop = ruleStop();
    return Texts.of(stop < 0 ? Message.of("battle.rule.custom") : rules.get(stop).name());
  }
}
