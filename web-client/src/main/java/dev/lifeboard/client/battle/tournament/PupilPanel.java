package dev.lifeboard.client.battle.tournament;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.battle.TournamentDocument;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Arena;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.GridReader;
import dev.lifeboard.engine.battle.Names;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.message.Message;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives a pupil the tournament's field to draw on, and hands in what they draw. */
final class PupilPanel {
  private final TournamentLink link;
  private final TournamentHost host;

  /** The army as it was last on the board, and as the server has it. */
  private @Nullable Setup drawn;

  private @Nullable Armies handedIn;
  private boolean sending;
  private @Nullable Message problem;

  PupilPanel(TournamentLink link, TournamentHost host) {
    this.link = link;
    this.host = host;
  }

  /** It follows the page, which is rendered whichever tab is on show. */
  View view(View page, View results) {
    page.watch(this::blank, this::enter).onRender(() -> drawn = isDrawing() ? host.start() : drawn);
    // One button does both, so that it keeps the focus.
    View action =
        Controls.plainButton("button.primary", this::handInOrGoBack)
            .add(
                Controls.icon(() -> isDrawing() ? "check" : "pencil"),
                View.of("span")
                    .say(() -> Message.of(isDrawing() ? "tournament.handIn" : "tournament.back")));
    return View.of(
        "div.stack",
        results,
        action.state("aria-disabled", () -> sending).visible(() -> drawn != null),
        View.of("p").attr("role", "status").say(this::status),
        Controls.problem(() -> problem),
        View.of("div", host.armyTools()).visible(this::isDrawing));
  }

  private @Nullable Setup blank() {
    TournamentDocument tournament = link.tournament();
    return tournament == null ? null : tournament.arena().blank();
  }

  /** A board that is already of this tournament is the pupil's work, and stays. */
  private void enter(@Nullable Setup blank) {
    drawn = null;
    handedIn = null;
    if (blank == null) {
      return;
    }
    Data you = link.view().child("you");
    Later<Armies> stored =
        you.child("documents").has("army")
            ? link.armyOf(you)
                .map(
                    army ->
                        Arena.of(blank).admit("", GridReader.read(army.text("pattern"))).cells())
            : Later.of(blank.armies());
    stored
        .recover(unfit -> Later.of(blank.armies()))
        .then(
            army -> {
              handedIn = army.equals(blank.armies()) ? null : army;
              drawn = blank.with(army).named(new Names(link.seat().nickname(), ""));
              if (!isInArena()) {
                host.draw(drawn);
              }
            });
  }

  private boolean isInArena() {
    Setup blank = blank();
    Setup start = host.start();
    return blank != null
        && blank.armies().width() == start.armies().width()
        && blank.armies().height() == start.armies().height()
        && blank.terms().equals(start.terms())
        && Objects.equals(blank.challenge(), start.challenge());
  }

  /** A replay has both names, which it keeps even if it is painted on. */
  private boolean isDrawing() {
    Names names = host.start().names();
    return isInArena() && (names.red().isEmpty() || names.blue().isEmpty());
  }

  /** A practice opponent on the board is no part of it. */
  private static Armies armyOf(Setup board) {
    return Challenge.inOwnHalf(board.armies(), Colour.RED);
  }

  private void handInOrGoBack() {
    if (isDrawing()) {
      handIn();
    } else if (drawn != null) {
      host.draw(drawn);
    }
  }

  private void handIn() {
    Armies army = armyOf(host.start());
    problem = army.count(Colour.RED) == 0 ? Message.of("battle.needs.red") : null;
    if (problem == null && !sending) {
      sending = true;
      link.handIn(host.start().with(army).named(new Names(link.seat().nickname(), "")))
          .always(() -> sending = false)
          .then(stored -> handedIn = army)
          .otherwise(why -> problem = why);
    }
  }

  private Message status() {
    if (blank() == null || sending) {
      return Message.of(sending ? "tournament.sending" : "tournament.notOpen");
    }
    if (handedIn == null) {
      return Message.of("tournament.notHandedIn");
    }
    return Message.of(
        drawn == null || handedIn.equals(armyOf(drawn))
            ? "tournament.handedIn"
            : "tournament.changed");
  }
}
