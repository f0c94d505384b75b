package dev.lifeboard.client.life.lesson.screen;

import dev.lifeboard.client.life.lesson.parts.BoardPicture;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.lesson.Control;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.life.LifeLike;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Shows a step's board, and under it the controls that the step offers. */
final class BoardPanel {
  private static final int MOST_NEIGHBOURS = 8;

  private final StepPlayer player;
  private final View view;

  BoardPanel(StepPlayer player) {
    this.player = player;
    CellGrid grid = new CellGrid(player);
    View picture =
        new BoardPicture(player::step, player::board)
            .view()
            .attr(
                "aria-label",
                () ->
                    Texts.of(
                        "lesson.grid",
                        player.step().view().height(),
                        player.step().view().width()));
    View closeUp = Controls.hint("lesson.closeUp").visible(player::hasPicture);
    View boards =
        View.of(
                "div.board-views",
                frame("picture", picture, () -> player.step().view()).visible(player::hasPicture),
                frame("grid", View.of("div", closeUp, grid.view()), player::gridArea)
                    .visible(player::hasGrid))
            .state("data-both", () -> player.hasPicture() && player.hasGrid())
            .watch(player::work, work -> grid.show(player.gridArea()));
    View rule =
        View.of("div.lesson-rule", counts("born", true), counts("survives", false))
            .visible(() -> player.offers(Control.RULE));
    view = View.of("div.lesson-board", boards, rule, controls());
  }

  View view() {
    return view;
  }

  private static View frame(String name, View content, Supplier<Box> area) {
    return View.of("div.board-frame.for-" + name, content)
        .style("--columns", () -> area.get().width().toString())
        .style("--rows", () -> area.get().height().toString());
  }

  private View controls() {
    BoardRun run = player.run();
    BooleanSupplier runs =
        () -> player.offers(Control.PLAY) || player.offers(Control.STEP) || run.generation() > 0;
    return View.of(
        "div.lesson-controls",
        Controls.iconButton("ui.reset", "rotate-ccw", player::reset).visible(runs),
        Controls.playButton(run::isPlaying, player::playOrPause)
            .visible(() -> player.offers(Control.PLAY)),
        Controls.button("lesson.stepOnce", "step-forward", run::step)
            .visible(() -> player.offers(Control.STEP)),
        Controls.button("lesson.faster", () -> run.fast = !run.fast)
            .state("aria-pressed", () -> run.fast)
            .visible(() -> player.offers(Control.PLAY) && player.hasPicture()),
        Controls.button("lesson.why", "circle-help", player::toggleAsking)
            .state("aria-pressed", player::isAsking)
            .visible(() -> player.offers(Control.WHY) && player.work().takesCells()),
        Controls.iconButton("lesson.clear", "eraser", () -> player.edit(player.work()::clear))
            .visible(() -> player.work().takesCells() || player.offers(Control.RULE)),
        View.of(
            "dl.lesson-figures",
            Controls.readout("lesson.figure.time", () -> Texts.number(player.board().generation())),
            Controls.readout(
                "lesson.figure.cells", () -> Texts.number(player.board().cells().population())),
            Controls.readout("lesson.figure.law", () -> player.board().rule().toString())
                .visible(
                    () ->
                        player.offers(Control.RULE)
                            || !player.board().rule().equals(LifeRule.LIFE))));
  }

  /** Birth from no neighbours would fill the plane at once, so it is not offered. */
  private View counts(String name, boolean birth) {
    View row = View.of("div").attr("role", "group").label("lesson.rule." + name);
    row.add(View.of("span.caption").say("lesson.rule." + name));
    int[] mask = {0};
    row.watch(
        () -> player.board().rule(),
        rule -> mask[0] = birth ? toggles().birth() : toggles().survival());
    for (int count = birth ? 1 : 0; count <= MOST_NEIGHBOURS; count++) {
      int neighbours = count;
      row.add(
          Controls.plainButton("button", () -> flip(birth, 1 << neighbours))
              .text("" + count)
              .attr("aria-label", () -> Texts.of("lesson.rule." + name + ".with", neighbours))
              .state("aria-pressed", () -> (mask[0] >> neighbours & 1) != 0));
    }
    return row;
  }

  private LifeLike toggles() {
    return Objects.requireNonNull(LifeLike.of(player.board().rule()));
  }

  private void flip(boolean birth, int bit) {
    LifeLike now = toggles();
    LifeLike next =
        new LifeLike(now.birth() ^ (birth ? bit : 0), now.survival() ^ (birth ? 0 : bit));
    player.edit(() -> player.work().setRule(next.rule()));
  }
}
