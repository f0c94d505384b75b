package dev.lifeboard.client.battle;

import dev.lifeboard.client.battle.tournament.TournamentHost;
import dev.lifeboard.client.battle.tournament.TournamentTab;
import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.RestOfPage;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.split.SplitPoint;

/** At a class's address, adds the Tournament tab, fetches its code, and lends it the board. */
final class ClassTournament implements TournamentHost {
  private static final String KEY = "battle.tournament";

  private final Shell shell;
  private final BattleModel model;
  private final Playback playback;
  private final ChallengeTab challenge;
  private final View tab = View.of("div");

  ClassTournament(Shell shell, BattleModel model, Playback playback, ChallengeTab challenge) {
    this.shell = shell;
    this.model = model;
    this.playback = playback;
    this.challenge = challenge;
  }

  /** Call it once the page has opened its board. */
  void install() {
    if (Browser.hasServer() && !Browser.parameter("class").isEmpty()) {
      shell.panel().addTab(KEY, tab);
      shell.panel().show(KEY);
      fetch();
    }
  }

  private void fetch() {
    RestOfPage.of("battle")
        .chain(script -> fill().map(filled -> true))
        .otherwise(
            why -> shell.notices().warn(KEY, why, Controls.button("share.retry", this::fetch)));
  }

  @SplitPoint(SplitPoint.REST)
  private Later<?> fill() {
    return TournamentTab.fill(tab, shell, this);
  }

  @Override
  public Setup start() {
    return model.game().start();
  }

  @Override
  public void draw(Setup setup) {
    open(setup);
    model.setWatching(false);
  }

  @Override
  public void watch(Setup battle) {
    open(battle);
    model.setWatching(true);
    shell.panel().closeSheet();
    playback.play();
  }

  @Override
  public View armyTools() {
    return challenge.army(Colour.RED);
  }

  private void open(Setup setup) {
    playback.pauseFor(
        game -> {
          game.cancelDraft();
          game.open(setup, Origin.CHALLENGE);
        });
  }
}
