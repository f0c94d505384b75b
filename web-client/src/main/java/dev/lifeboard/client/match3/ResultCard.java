package dev.lifeboard.client.match3;

import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;

/** Stands beside the grid at the end of a game, with how it went and the ways to play on. */
final class ResultCard {
  private final Match3Model table;
  private final View view;

  ResultCard(Match3Model table, SetupPanel setup, Match3Persistence keeper, TileGrid tiles) {
    this.table = table;
    Runnable again = () -> table.deal(table.game().setup(), table.match().rival(), table.origin());
    View title = View.of("h2").say(this::title);
    View card =
        View.of(
            "section.result",
            Scoreboard.stars(() -> table.match().starsFor(table.game().score())),
            title,
            View.of("p.final-score").text(() -> Texts.number((double) table.game().score())),
            View.of("p.verdict").say(this::verdict),
            Controls.row(
                Controls.button("match3.result.again", again).styled("primary"),
                Controls.button("match3.result.newTiles", setup::newGame)),
            Controls.button("match3.result.challenge", "link", keeper::share).styled("quiet"));
    card.attr("aria-labelledby", title.id()).attr("tabindex", "-1");
    view = card.visible(table::isFinished);
    tiles.rows().attr("inert", () -> table.isFinished() ? "" : null);
    boolean[] shown = {false};
    view.watch(
        table::isFinished,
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
    if (table.match().rival() != null && table.match().isAhead()) {
      return Message.of("match3.result.won");
    }
    return Message.of(table.isNewBest() ? "match3.result.newBest" : "match3.result.over");
  }

  private Message verdict() {
    long lead = table.game().score() - table.match().target();
    String against = table.match().rival() == null ? "match3.result.par" : "match3.result.rival";
    String how = lead > 0 ? ".above" : lead < 0 ? ".below" : ".level";
    Message standing = Message.of(against + how, BigInteger.valueOf(Math.abs(lead)));
    return Message.of("match3.result.verdict", standing, table.game().deepestCascade());
  }
}
