package dev.lifeboard.client.battle.tournament;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.LocalStore;
import dev.lifeboard.client.protocol.battle.TournamentDocument;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Arena;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Terms;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Lets a teacher open a tournament, see who has handed in, run it, and share its replays. */
final class TeacherPanel {
  /** Beyond these, a class's tournament would take a browser too long. */
  private static final int MAX_SIDE = 256;

  private static final int MAX_LIMIT = 10_000;
  private static final String KEPT = "tournament";

  private final TournamentLink link;
  private final TournamentHost host;
  private final View run = Controls.plainButton("button.primary", this::runOrCancel);
  private String budget = Integer.toString(Challenge.DEFAULT_BUDGET);
  private @Nullable Referee referee;
  private List<Message> leftOut = List.of();
  private @Nullable Message problem;

  /**
   * The last result with its armies, which this tab keeps so that the pupils need not have them.
   */
  private @Nullable TournamentDocument own;

  private @Nullable TournamentDocument shown;
  private boolean sharing;

  TeacherPanel(TournamentLink link, TournamentHost host) {
    this.link = link;
    this.host = host;
    Later.of(Data.parse(LocalStore.readForTab(KEPT)))
        .map(TournamentDocument::new)
        .then(kept -> own = kept);
  }

  /** The tournament to show, with its armies if this tab has them. */
  @Nullable TournamentDocument shown() {
    return shown;
  }

  /** The results go under the button that makes them. */
  View view(View results) {
    View again = Controls.fold("tournament.anew", opener("tournament.reopen"));
    View share = Controls.toggle("tournament.share", () -> sharing, this::share);
    return View.of(
            "div.stack",
            opener("tournament.open").visible(() -> link.tournament() == null),
            entries().visible(() -> link.tournament() != null),
            Controls.problem(() -> problem),
            results,
            share.visible(() -> shown != null && shown.hasArmies()),
            again.visible(() -> link.tournament() != null && referee == null))
        .watch(link::tournament, this::follow);
  }

  private void follow(@Nullable TournamentDocument published) {
    sharing = published != null && published.hasArmies();
    boolean same =
        own != null
            && published != null
            && own.withoutArmies().json().json().equals(published.json().json());
    shown = same ? own : published;
  }

  private View opener(String key) {
    Field cells = new Field("battle.budget", () -> budget, text -> budget = text).numeric();
    return View.of(
        "div.stack",
        View.of("p").say(key + ".text"),
        View.of("p.hint").say(() -> TournamentTab.termsOf(host.start())),
        cells.asSetting(),
        Controls.button(key, "swords", this::open).styled("primary"));
  }

  /** The button that was pressed goes, so the focus moves on once the page has been redrawn. */
  private void open() {
    attempt(Later.of(budget).map(this::arena).map(TournamentDocument::of))
        .then(opened -> Window.setTimeout(run.element()::focus, 0));
  }

  private Arena arena(String typedBudget) {
    Armies board = host.start().armies();
    Terms terms = host.start().terms();
    if (Math.max(board.width(), board.height()) > MAX_SIDE || terms.limit() > MAX_LIMIT) {
      throw new InputException("tournament.tooLarge", MAX_SIDE, BigInteger.valueOf(MAX_LIMIT));
    }
    return new Arena(
        board.width(), board.height(), terms, Challenge.parse(typedBudget, Colour.RED).budget());
  }

  private View entries() {
    run.add(
        Controls.icon(() -> referee == null ? "swords" : "x"),
        View.of("span").say(() -> Message.of(referee == null ? "tournament.run" : "ui.cancel")));
    View omissions = View.of("div.stack").attr("role", "status");
    omissions.watch(
        () -> leftOut,
        all -> {
          omissions.clear();
          all.forEach(why -> omissions.add(View.of("p.note").say(() -> why)));
        });
    return View.of(
        "div.stack",
        View.of("p")
            .attr("role", "status")
            .say(
                () ->
                    Message.of(
                        "tournament.entries",
                        pupils(true).size(),
                        link.view().children("pupils").size())),
        View.of("p.hint").say(this::awaited),
        run,
        Controls.progress("battle.progress", () -> referee == null ? 0 : referee.progress())
            .visible(() -> referee != null),
        omissions);
  }

  private @Nullable Message awaited() {
    List<String> names = new ArrayList<>();
    pupils(false).forEach(pupil -> names.add(pupil.text("nickname")));
    return names.isEmpty() ? null : Message.of("tournament.awaited", String.join(", ", names));
  }

  private List<Data> pupils(boolean withArmy) {
    List<Data> pupils = link.view().children("pupils");
    pupils.removeIf(pupil -> pupil.child("documents").has("army") != withArmy);
    return pupils;
  }

  private void runOrCancel() {
    Referee running = referee;
    referee = null;
    problem = null;
    if (running != null) {
      running.cancel();
      return;
    }
    Referee begun = new Referee(link, Objects.requireNonNull(link.tournament()).arena());
    referee = begun;
    Later<TournamentDocument> result = begun.run(pupils(true));
    result.always(
        () -> {
          if (begun.equals(referee)) {
            referee = null;
            leftOut = begun.leftOut();
            attempt(result.then(this::keep).map(TournamentDocument::withoutArmies));
          }
        });
  }

  private void keep(TournamentDocument withArmies) {
    own = withArmies;
    LocalStore.writeForTab(KEPT, withArmies.json().json());
  }

  private void share(boolean on) {
    TournamentDocument withArmies = Objects.requireNonNull(shown);
    keep(withArmies);
    sharing = on;
    attempt(Later.of(on ? withArmies : withArmies.withoutArmies()));
  }

  private Later<Data> attempt(Later<TournamentDocument> document) {
    problem = null;
    return document
        .chain(link::publish)
        .otherwise(
            why -> {
              problem = why;
              follow(link.tournament());
            });
  }
}
