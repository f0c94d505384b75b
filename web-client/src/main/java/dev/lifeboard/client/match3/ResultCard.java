package dev.lifeboard.client.match3;

import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;

/** Stands beside the grid at the end of a game, with how it went and the ways to play on. */
final class ResultCard {
  private final Match3Model model;
  private final View view;

  ResultCard(Match3Model model, SetupPanel setup, Match3Persistence persistence, TileGrid tiles) {
    this.model = model;
    Runnable again = () -> model.deal(model.game().setup(), model.match().rival(), model.origin());
    View title = View.of("h2").say(this::title);
    View card =
        View.of(
            "section.result",
            Scoreboard.stars(() -> model.match().starsFor(model.game().score())),
            title,
            View.of("p.final-score").text(() -> Texts.number((double) model.game().score())),
            View.of("p.verdict").say(this::verdict),
            Controls.row(
                Controls.button("match3.result.again", again).styled("primary"),
                Controls.button("match3.result.newTiles", setup::newGame)),
            Controls.button("match3.result.challenge", "link", persistence::share).styled("quiet"));
    card.attr("aria-labelledby", title.id()).attr("tabindex", "-1");
    view = card.visible(model::isFinished);
    tiles.rows().attr("inert", () -> model.isFinished() ? "" : null);
    boolean[] shown = {false};
    view.watch(
        model::isFinished,
        finished -> {
          if (finished) {
            card.element().focus();
          } else if (shown[0]) {
            tiles.focus(tiles.cursor());
          }
          shown[0] = finished;
        });
  }

  View view() {
    return view;
  }

  private Message title() {
    if (model.match().rival() != null && model.match().isAhead()) {
      return Message.of("match3.result.won");
    }
    return Message.of(model.isNewBest() ? "match3.result.newBest" : "match3.result.over");
  }

  private Message verdict() {
    long lead = model.game().score() - model.match().target();
    String against = model.match().rival() == null ? "match3.result.par" : "match3.result.rival";
    String how = lead > 0 ? ".above" : lead < 0 ? ".below" : ".level";
    Message standing = Message.of(against + how, BigInteger.valueOf(Math.abs(lead)));
    return Message.of("match3.result.verdict", standing, model.game().deepestCascade());
  }
}
