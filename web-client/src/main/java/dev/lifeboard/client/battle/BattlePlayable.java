package dev.lifeboard.client.battle;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.player.Playable;
import dev.lifeboard.client.player.Player;
import dev.lifeboard.client.player.PlayerSlots;
import dev.lifeboard.client.protocol.battle.BattleDocument;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.battle.Setup;

/** Fights a battle in the small player, from its start. */
public final class BattlePlayable implements Playable {
  private final BattleModel model;
  private final Playback playback;

  private BattlePlayable(PlayerSlots screen) {
    model = new BattleModel(screen.notices());
    playback = new Playback(model);
    new BattleBoard(screen, model, playback);
    screen.addStyle("css/battle.css");
    screen.figures().add(Scoreboard.counts(model));
    screen.notices().view().add(Scoreboard.verdict(model).visible(() -> !canAdvance()));
  }

  public static void main(String[] args) {
    Texts.include("battle");
    Player.start(BattlePlayable::new);
  }

  @Override
  public Later<Data> open(Data document) {
    Setup setup = BattleDocument.read(document);
    playback.setSpeed(document.child("settings").integer("speed"));
    model.change(game -> game.begin(setup));
    return Later.of(document);
  }

  @Override
  public boolean isRunning() {
    return playback.isRunning();
  }

  @Override
  public boolean canAdvance() {
    return model.game().outcome() == null;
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
}
