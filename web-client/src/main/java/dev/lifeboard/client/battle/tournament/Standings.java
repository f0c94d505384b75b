package dev.lifeboard.client.battle.tournament;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.protocol.battle.TournamentDocument;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows a tournament's table, in which a name opens that army's matches and their replays. */
final class Standings {
  private static final List<String> FIGURES = List.of("points", "won", "drawn", "lost", "margin");

  private final TournamentHost host;
  private final Dialog dialog;
  private final View table = View.of("table.standings").label("tournament.table");

  Standings(Shell shell, TournamentHost host) {
    this.host = host;
    dialog = shell.dialog("tournament.matches");
  }

  /** The row of the pupil with this id stands out. */
  View view(Supplier<@Nullable TournamentDocument> tournament, DoubleSupplier you) {
    View section =
        Controls.section("tournament.table", table, Controls.hint("tournament.table.hint"));
    return section
        .watch(tournament, now -> fill(now, you.getAsDouble()))
        .visible(() -> table.element().hasChildNodes());
  }

  private void fill(@Nullable TournamentDocument tournament, double you) {
    table.clear();
    if (tournament == null || tournament.table().isEmpty()) {
      return;
    }
    View heads = View.of("tr", head("rank"), head("army"));
    FIGURES.forEach(figure -> heads.add(head(figure)));
    View body = View.of("tbody");
    for (Data row : tournament.table()) {
      View name =
          Controls.plainButton("entrant", () -> showMatches(tournament, row))
              .text(row.text("nickname"));
      View line =
          View.of(
              "tr",
              figure(row, "rank"),
              View.of("th", name.attr("aria-haspopup", "dialog")).attr("scope", "row"));
      FIGURES.forEach(figure -> line.add(figure(row, figure)));
      body.add(line.attr("aria-current", Boolean.toString(row.number("pupil") == you)));
    }
    table.add(View.of("thead", heads), body);
  }

  /** The panel has room for a letter or two, and a screen reader gets the word. */
  private static View head(String column) {
    String key = "tournament.column." + column;
    return View.of(
            "th",
            View.of("span").attr("aria-hidden", "true").say(key + ".short"),
            View.of("span.unseen").say(key))
        .attr("scope", "col")
        .tooltip(key);
  }

  private static View figure(Data row, String name) {
    double figure = row.number(name);
    return View.of("td")
        .text(() -> (name.equals("margin") && figure > 0 ? "+" : "") + Texts.number(figure));
  }

  private void showMatches(TournamentDocument tournament, Data own) {
    View matches = View.of("table.matches", View.of("caption").text(own.text("nickname")));
    for (Data other : tournament.table()) {
      if (other.integer("army") != own.integer("army")) {
        matches.add(
            View.of(
                "tr",
                View.of("th")
                    .attr("scope", "row")
                    .say(() -> Message.of("tournament.against", other.text("nickname"))),
                View.of("td", match(tournament, own, other, Colour.RED)),
                View.of("td", match(tournament, other, own, Colour.BLUE))));
      }
    }
    dialog
        .body()
        .clear()
        .add(
            matches,
            Controls.hint(tournament.hasArmies() ? "tournament.replays" : "tournament.noReplays"));
    dialog.open();
  }

  private View match(TournamentDocument tournament, Data red, Data blue, Colour side) {
    Colour winner = tournament.winner(red.integer("army"), blue.integer("army"));
    String result = winner == Colour.EMPTY ? "drew" : winner == side ? "won" : "lost";
    String key = "tournament." + result + "." + side.id();
    Runnable replay =
        () -> {
          dialog.close();
          host.watch(tournament.replay(red, blue));
        };
    View view =
        tournament.hasArmies() ? Controls.button(key, "play", replay) : View.of("span").say(key);
    return view.styled(side.id()).styled(result);
  }
}
