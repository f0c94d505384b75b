package dev.lifeboard.client.battle;

import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;

/** Assembles the Battle mode's page. */
public final class BattlePage {
  private BattlePage() {}

  public static void main(String[] args) {
    Texts.include("battle");
    Shell.start(Mode.BATTLE, BattlePage::assemble);
  }

  private static void assemble(Shell shell) {
    shell.introduce(() -> Message.of("battle.intro"));
    BattleModel table = new BattleModel(shell.notices());
    Playback playback = new Playback(table);
    BattleBar.install(shell, table, playback);
    BattleBoard board = new BattleBoard(shell, table, playback);
    Brushes brushes = new Brushes(shell, table, board, playback);
    StartSection start = new StartSection(table, playback);
    BattlePersistence keeper = new BattlePersistence(shell, table, playback, board.canvas(), start);
    ComputerOpponent computer = new ComputerOpponent(shell, table, playback);

    View setup =
        View.of(
            "div.groups",
            start.view(),
            new SettingsSection(table).view(),
            CellSection.of(table, brushes));
    shell.panel().addTab("battle.setup", setup);
    shell
        .panel()
        .addTab(
            ChallengeTab.KEY,
            new ChallengeTab(shell, table, playback).view(keeper::invite, computer));
    GridFiles.install(shell, table, playback);
    BattleHelp.install(shell);
    keeper.begin().then(begun -> Scoreboard.install(shell, table, board, playback, keeper::share));
  }
}
