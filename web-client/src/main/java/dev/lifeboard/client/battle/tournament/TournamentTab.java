package dev.lifeboard.client.battle.tournament;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.classes.ClassApi;
import dev.lifeboard.client.classes.Seat;
import dev.lifeboard.client.protocol.battle.TournamentDocument;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Assembles the Tournament tab, for the teacher or for a pupil. */
public final class TournamentTab {
  private TournamentTab() {}

  /** Fills a tab, once the words for it have come. */
  public static Later<?> fill(View tab, Shell shell, TournamentHost host) {
    return Texts.fetch(ClassApi.MESSAGES)
        .chain(words -> Texts.fetch("tournament"))
        .then(words -> tab.add(view(shell, host)));
  }

  static Message termsOf(Setup setup) {
    return Message.of(
        "tournament.terms",
        setup.armies().width(),
        setup.armies().height(),
        Message.of("battle.edges." + setup.terms().edges()),
        setup.terms().rule().rule().toString(),
        BigInteger.valueOf(setup.terms().limit()));
  }

  private static View view(Shell shell, TournamentHost host) {
    String code = Browser.parameter("class");
    Seat seat = Seat.find(code, Browser.parameter("as").equals("teacher"));
    String query = seat == null ? "?class=" + Window.encodeURIComponent(code) : seat.query();
    View back =
        View.of(
            "a.button.quiet",
            Controls.icon("arrow-left"),
            View.of("span").say("tournament.toClass"));
    View styles = Controls.styleSheet("css/tournament.css");
    return View.of(
        "div.stack.tournament",
        styles,
        back.attr("href", Browser.address(Mode.LIFE.path()) + query),
        seat == null
            ? View.of("p").say("tournament.join")
            : inClass(shell, host, new TournamentLink(seat)));
  }

  private static View inClass(Shell shell, TournamentHost host, TournamentLink link) {
    Standings standings = new Standings(shell, host);
    View panel;
    if (link.seat().isTeacher()) {
      TeacherPanel teacher = new TeacherPanel(link, host);
      panel = teacher.view(standings.view(teacher::shown, () -> -1));
    } else {
      View results = standings.view(link::tournament, () -> link.view().child("you").number("id"));
      panel = new PupilPanel(link, host).view(shell.stage(), results);
    }
    return View.of(
        "div.stack",
        Controls.problem(link::problem),
        View.of("p.hint").say(() -> terms(link.tournament())),
        panel.visible(link::isReady));
  }

  private static @Nullable Message terms(@Nullable TournamentDocument tournament) {
    return tournament == null
        ? null
        : Message.of(
            "tournament.budget", termsOf(tournament.arena().blank()), tournament.arena().budget());
  }
}
