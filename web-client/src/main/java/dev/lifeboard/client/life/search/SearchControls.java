package dev.lifeboard.client.life.search;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.SymmetrySelect;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Symmetry;
import dev.lifeboard.engine.search.Soups;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Chooses which soups to search, and starts and pauses the search. */
final class SearchControls {
  private static final String SYMMETRY = "search.symmetry";
  private static final String SEED = "search.seed";

  private final LifeLink life;
  private final SoupOpener opener;
  private String symmetry = Preferences.get(SYMMETRY);
  private String seed = Preferences.get(SEED);

  /** The rule, symmetry and seed whose search is on show or on its way. */
  private String chosen = "";

  private @Nullable StoredSearch search;
  private @Nullable WorkerTeam team;
  private @Nullable Message problem;
  private boolean mayResume = Browser.wasReloaded();

  SearchControls(LifeLink life, SoupOpener opener) {
    this.life = life;
    this.opener = opener;
    symmetry = Symmetry.ids().contains(symmetry) ? symmetry : Symmetry.C1.id();
    if (seed.isEmpty()) {
      typeSeed(Integer.toString(Browser.newSeed()));
    }
    Browser.onVisibilityChange(
        () -> {
          if (team != null && search != null) {
            search.save(true);
          }
        });
  }

  @Nullable StoredSearch search() {
    return search;
  }

  View view() {
    View why = Controls.problem(() -> problem);
    Field seedField =
        new Field(SEED, () -> seed, this::typeSeed).checked(() -> seedTyped() == null, why);
    View choices =
        View.of(
            "fieldset.stack",
            SymmetrySelect.of(() -> symmetry, this::chooseSymmetry),
            seedField.numeric().asSetting());
    View toggle =
        Controls.plainButton("button.primary", this::toggle)
            .add(
                Controls.icon(() -> team == null ? "play" : "pause"),
                View.of("span").say(() -> Message.of(action())));
    View download = Controls.iconButton("search.download", "download", this::download);
    return View.of(
            "section.group",
            View.of("h2").say(() -> Message.of("search.title", ruleName())),
            Controls.hint("search.hint").visible(() -> done() == 0),
            Controls.row(
                toggle.enabled(() -> search != null),
                download.styled("snug").visible(() -> done() > 0)),
            why,
            Controls.problem(() -> search == null ? null : search.warning()),
            View.of("p.search-total")
                .attr("aria-live", () -> team == null ? "polite" : "off")
                .say(this::totals),
            View.of("p.hint").say(this::pace),
            choices.enabled(() -> team == null))
        .onRender(this::follow);
  }

  /** A running search keeps its rule, whatever becomes of the board. */
  private void follow() {
    String wanted = life.status().report().plainRule + " " + symmetry + " " + seed;
    if (team != null || wanted.equals(chosen)) {
      return;
    }
    chosen = wanted;
    search = null;
    BigInteger number = seedTyped();
    problem = number == null ? Message.of("search.seed.bad") : null;
    if (number != null) {
      Symmetry named = Symmetry.named(symmetry);
      opener
          .currentRule()
          .chain(rule -> StoredSearch.load(new Soups(rule, named, number.longValue())))
          .then(loaded -> show(wanted, loaded))
          .otherwise(why -> problem = wanted.equals(chosen) ? why : problem);
    }
  }

  private void show(String wanted, StoredSearch loaded) {
    if (wanted.equals(chosen) && team == null) {
      search = loaded;
      if (mayResume && loaded.wasRunning()) {
        toggle();
      }
      mayResume = false;
    }
  }

  private void toggle() {
    problem = null;
    if (team != null) {
      team.stop();
      team = null;
    } else if (search != null) {
      team = new WorkerTeam(search, this::fail);
    }
  }

  private void fail(Message why) {
    toggle();
    problem = why;
  }

  private void chooseSymmetry(String id) {
    symmetry = id;
    Preferences.set(SYMMETRY, id);
  }

  private void typeSeed(String text) {
    seed = text;
    Preferences.set(SEED, text);
  }

  private @Nullable BigInteger seedTyped() {
    BigInteger number = NumberParser.integer(seed);
    return number == null || number.bitLength() >= Long.SIZE ? null : number;
  }

  private void download() {
    if (search != null) {
      Browser.download(
          "search-" + symmetry + "-" + seedTyped() + ".json", search.json().json() + "\n");
    }
  }

  private long done() {
    return search == null ? 0 : search.result().done();
  }

  private String action() {
    return team != null ? "search.pause" : done() > 0 ? "search.continue" : "search.start";
  }

  private String ruleName() {
    return Excerpt.of(
        search == null ? life.status().report().plainRule : search.result().soups().ruleName());
  }

  private @Nullable Message totals() {
    return search == null || done() == 0
        ? null
        : Message.of(
            "census.heading",
            BigInteger.valueOf(done()),
            BigInteger.valueOf(search.result().objectCount()));
  }

  private @Nullable Message pace() {
    return team == null
        ? null
        : Message.of("search.pace", BigInteger.valueOf((long) team.soupsPerSecond()), team.size());
  }
}
