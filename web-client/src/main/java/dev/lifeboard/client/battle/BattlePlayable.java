package dev.lifeboard.client.battle;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.player.Playable;
import dev.lifeboard.client.player.Player;
import dev.lifeboard.client.player.Screen;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Outcome;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;

/** Fights a battle in the small player, from its start. */
public final class BattlePlayable implements Playable {
  private final Table table;
  private final Playback playback;

  private BattlePlayable(Screen screen) {
    table = new Table(screen.notices());
    playback = new Playback(table);
    new BattleBoard(screen.stage(), table);
    screen.addStyle("css/battle.css");
    screen
        .figures()
        .add(
            Controls.readout("battle.generation", () -> Texts.number(table.game().generation())),
            Controls.readout("battle.red", () -> Texts.number(table.count(Colour.RED))),
            Controls.readout("battle.blue", () -> Texts.number(table.count(Colour.BLUE))));
    View words =
        View.of(
            "p",
            View.of("strong").say(() -> outcome(true)),
            View.of("span").say(() -> outcome(false)));
    screen.notices().view().add(View.of("div.notice.outcome", words).visible(() -> !canAdvance()));
  }

  public static void main(String[] args) {
    Texts.include("battle");
    Player.start(BattlePlayable::new);
  }

  @Override
  public Later<Data> open(Data document) {
    Setup setup = BattleDocument.read(document);
    playback.setSpeed(document.child("settings").integer("speed"));
    table.change(game -> game.begin(setup));
    return Later.of(document);
  }

  @Override
  public boolean isRunning() {
    return playback.isRunning();
  }

  @Override
  public boolean canAdvance() {
    return table.game().outcome() == null;
  }

  @Override
  public void play() {
    playback.play();
  }

  @Override
  public void pause() {
    playback.pause();
  }

  @Override
  public void step() {
    playback.step();
  }

  @Override
  public void reset() {
    playback.reset();
  }

  private @Nullable Message outcome(boolean headline) {
    Outcome outcome = table.game().outcome();
    return outcome == null ? null : headline ? outcome.headline() : outcome.explanation();
  }
}
