package dev.lifeboard.client.battle;

import dev.lifeboard.client.battle.session.BattleSession;
import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Slider;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.StartLayout;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Offers the ways to fill or empty the field in free play. */
final class StartSection {
  private final BattleModel model;
  private final Playback playback;
  private StartLayout kind = StartLayout.MIRROR;
  private int density = 30;

  StartSection(BattleModel model, Playback playback) {
    this.model = model;
    this.playback = playback;
  }

  View view() {
    BooleanSupplier unlocked = () -> model.game().draft() == null;
    View kinds =
        Controls.segmented(
            "battle.start",
            List.of(StartLayout.MIRROR.id(), StartLayout.RANDOM.id()),
            () -> kind.id(),
            id -> kind = StartLayout.withId(id));
    Slider slider =
        new Slider("battle.density", 0, 100, () -> density, moved -> density = moved)
            .worded(() -> Texts.of("battle.percent", density));
    return Controls.section(
            "battle.start",
            kinds,
            View.of("p.hint").say(() -> Message.of("battle.start." + kind.id() + ".hint")),
            slider.view(),
            Controls.row(
                Controls.button("battle.generate", "sparkles", () -> generate(seed()))
                    .enabled(unlocked),
                Controls.button("battle.randomise", "dices", () -> generate(Browser.newSeed()))
                    .enabled(unlocked)),
            Controls.button("ui.clear", "trash-2", () -> playback.pauseFor(BattleSession::clear))
                .enabled(unlocked))
        .on("change", event -> model.changed())
        .visible(() -> model.challenge() == null);
  }

  /** Fills the field from this seed. */
  void generate(long seed) {
    playback.pauseFor(game -> game.generate(kind, density, seed));
  }

  void saveTo(Data settings) {
    settings.put("start", kind.id()).put("density", density);
  }

  void restoreFrom(Data settings) {
    kind = StartLayout.withId(settings.text("start"));
    if (settings.has("density")) {
      density = Math.max(0, Math.min(100, settings.integer("density")));
    }
  }

  private long seed() {
    return model.game().start().terms().seed();
  }
}
