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
    Sounds chimes = new Sounds();
    StepPlayer presenter = new StepPlayer(tiles, chimes, shell::announce);
    Match3Model table = new Match3Model(shell, presenter);
    TileInput input = new TileInput(tiles, table, presenter);
    tiles.markWith(input::markOf);
    SetupPanel setup = new SetupPanel(shell, table, presenter, chimes);
    Match3Persistence keeper = new Match3Persistence(shell, table, setup);

    View board = View.of("div.board-frame", tiles.view()).state("data-axes", table::showsSteps);
    View side =
        View.of(
            "div.side",
            Scoreboard.of(table, presenter),
            View.of("p.commentary").say(table::commentary).visible(() -> !table.showsSteps()),
            StepCard.of(table, presenter, tiles),
            new ResultCard(table, setup, keeper, tiles).view());
    shell.state("finished", table::isFinished);
    shell
        .stage()
        .add(View.of("div.match3", side, View.of("div.board-room", board)).visible(table::isOpen));
    shell
        .bar()
        .styled("match3-bar")
        .add(
            Controls.button("match3.undo", "undo-2", table::undo).enabled(table::canUndo),
            Controls.button("match3.hint", "lightbulb", table::hint).enabled(table::canHint),
            Controls.button("match3.newGame", "dices", setup::newGame).enabled(table::isOpen));

    shell.shortcuts().add("H", "match3.hint", table::hint);
    shell.shortcuts().add("Ctrl+Z", "match3.undo", table::undo);
    shell.shortcuts().add("N", "match3.steps.next", presenter::next);
    Match3Help.install(shell);
    keeper.begin();
  }
}
