package dev.lifeboard.client.match3;

import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.mode.Mode;

/** Puts the match-three mode together in the shell. */
public final class Match3Page {
  private Match3Page() {}

  public static void main(String[] args) {
    Texts.include("match3");
    Shell.start(Mode.MATCH3, Match3Page::fill);
  }

  private static void fill(Shell shell) {
    TileGrid tiles = new TileGrid();
    Sounds sounds = new Sounds();
    StepPlayer stepPlayer = new StepPlayer(tiles, sounds, shell::announce);
    Match3Model model = new Match3Model(shell, stepPlayer);
    TileInput input = new TileInput(tiles, model, stepPlayer);
    tiles.markWith(input::markOf);
    SetupPanel setup = new SetupPanel(shell, model, stepPlayer, sounds);
    Match3Persistence persistence = new Match3Persistence(shell, model, setup);

    View board = View.of("div.board-frame", tiles.view()).state("data-axes", model::showsSteps);
    View side =
        View.of(
            "div.side",
            Scoreboard.of(model, stepPlayer),
            View.of("p.commentary").say(model::commentary).visible(() -> !model.showsSteps()),
            StepCard.of(model, stepPlayer, tiles),
            new ResultCard(model, setup, persistence, tiles).view());
    shell.state("finished", model::isFinished);
    shell
        .stage()
        .add(View.of("div.match3", side, View.of("div.board-room", board)).visible(model::isOpen));
    shell
        .bar()
        .styled("match3-bar")
        .add(
            Controls.button("match3.undo", "undo-2", model::undo).enabled(model::canUndo),
            Controls.button("match3.hint", "lightbulb", model::hint).enabled(model::canHint),
            Controls.button("match3.newGame", "dices", setup::newGame).enabled(model::isOpen));

    shell.shortcuts().add("H", "match3.hint", model::hint);
    shell.shortcuts().add("Ctrl+Z", "match3.undo", model::undo);
    shell.shortcuts().add("N", "match3.steps.next", stepPlayer::next);
    Match3Help.install(shell);
    persistence.begin();
  }
}
