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
    BattleModel model = new BattleModel(shell.notices());
    Playback playback = new Playback(model);
    BattleBar.install(shell, model, playback);
    BattleBoard board = new BattleBoard(shell, model, playback);
    Brushes brushes = new Brushes(shell, model, board, playback);
    Editor editor = new Editor(shell, model, board, brushes, playback);
    StartSection start = new StartSection(model, playback);
    BattlePersistence persistence =
        new BattlePersistence(shell, model, playback, board.canvas(), start);
    ComputerOpponent computer = new ComputerOpponent(shell, model, playback);

    ChallengeTab challenge = new ChallengeTab(shell, model, playback);
    View setup =
        View.of(
            "div.groups",
            start.view(),
            new SettingsSection(model).view(),
            NamesSection.of(model),
            CellSection.of(model, brushes));
    shell.panel().addTab("battle.setup", setup);
    shell.panel().addTab(ChallengeTab.KEY, challenge.view(persistence::invite, computer));
    editor.addTab();
    GridFiles.install(shell, model, playback, editor);
    BattleHelp.install(shell);
    persistence
        .begin()
        .then(begun -> Scoreboard.install(shell, model, board, playback, persistence::share))
        .then(begun -> new ClassTournament(shell, model, playback, challenge).install());
  }
}
