package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.life.bridge.Cycles;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.life.library.LibraryPattern;
import dev.lifeboard.client.life.library.Thumbnail;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.message.Message;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Says what the board or the selection is, or what becomes of it, until the board is changed. */
final class IdentifySection {
  /**
   * So few sorts of remains are listed unasked; more would push the other sections out of sight.
   */
  private static final int FEW_SORTS = 3;

  private static final int MORE_PATIENCE = 10;
  private static final int MAX_PATIENCE = RunLimit.MAX_GENERATIONS / RunLimit.USUAL.generations();

  private final LifeLink life;
  private final Library library;
  private final AnalysisTask errand;
  private final TallyList remains;
  private final View picture = View.of("div");
  private final View button;
  private Data result = Data.create();
  private @Nullable Message problem;
  private boolean ofSelection;
  private int patience = 1;
  private int changes;

  IdentifySection(LifeLink life, Library library) {
    this.life = life;
    this.library = library;
    errand = new AnalysisTask(life, "identify");
    remains = new TallyList(library);
    button = Controls.plainButton("button", this::startOrCancel);
  }

  View view() {
    button.add(
        Controls.icon(() -> errand.isBusy() ? "x" : "scan-search"),
        View.of("span").text(() -> Texts.of(action())));
    View working =
        View.of(
            "div.stack.waiting",
            View.of("progress").label("analyse.identify"),
            View.of("p.hint").say(() -> Message.of("analyse.progress", errand.progress())));
    return Controls.section(
        "analyse.identify",
        button,
        View.of("p.cycle").say(() -> Cycles.wording(life.status())),
        Controls.hint("analyse.identify.hint")
            .visible(() -> !result.has("kind") && !errand.isBusy()),
        working.visible(errand::isBusy),
        Controls.problem(() -> problem),
        View.of("div.answer", card().visible(() -> result.has("kind")))
            .state("data-empty", () -> !result.has("kind"))
            .attr("aria-live", "polite"));
  }

  private String action() {
    if (errand.isBusy()) {
      return "ui.cancel";
    }
    return life.status().selection() != null
        ? "analyse.identify.selection"
        : "analyse.identify.board";
  }

  private View card() {
    View heading =
        View.of(
            "div",
            View.of("p.card-title").text(() -> about(LibraryPattern::name)),
            View.of("p").say(() -> result.message("summary")));
    View goTo = Controls.plainButton("button", this::goThere).visible(this::canGoThere);
    return View.of(
        "div.card",
        View.of("div.card-heading", picture, heading),
        View.of("p.fact")
            .text(() -> about(classic -> Texts.of(classic.behaviour())))
            .visible(() -> result.text("kind").equals("unknown") && !life.field().isFinite()),
        View.of("p.hint").text(() -> about(LibraryPattern::description)),
        View.of(
                "p.hint.apgcode",
                View.of("span").text("apgcode "),
                View.of("code").text(() -> result.text("apgcode")))
            .visible(() -> !result.text("apgcode").isEmpty()),
        View.of("details", View.of("summary").say("analyse.leaves"), remains.view())
            .attr("open", () -> result.children("tallies").size() <= FEW_SORTS ? "" : null)
            .visible(() -> !result.children("tallies").isEmpty()),
        goTo.say(() -> Message.of("analyse.goTo", result.big("generation"))),
        Controls.button("analyse.further", this::lookFurther)
            .visible(() -> result.text("kind").equals("unknown") && patience < MAX_PATIENCE),
        View.of("p.hint")
            .say(
                () ->
                    Message.of(
                        ofSelection ? "analyse.of.selection" : "analyse.of.board",
                        result.big("from"))));
  }

  private String about(Function<LibraryPattern, String> part) {
    LibraryPattern classic = library.named(result.text("key"));
    return classic == null ? "" : part.apply(classic);
  }

  private boolean canGoThere() {
    boolean ends = result.text("kind").equals("dies") || result.text("kind").equals("settles");
    return ends
        && !ofSelection
        && result.big("generation").compareTo(life.status().generation()) > 0;
  }

  private void goThere() {
    button.element().focus();
    life.call("goTo", Data.create().put("generation", result.big("generation")));
  }

  private void startOrCancel() {
    if (errand.isBusy()) {
      errand.cancel();
    } else {
      start();
    }
  }

  void start() {
    start(1);
  }

  private void lookFurther() {
    button.element().focus();
    start(patience * MORE_PATIENCE);
  }

  private void start(int wanted) {
    follow();
    patience = wanted;
    ofSelection = life.status().selection() != null;
    result = Data.create();
    problem = null;
    errand
        .run(Data.create().put("patience", patience))
        .then(this::show)
        .otherwise(why -> problem = why);
  }

  private void show(Data found) {
    result = found;
    LibraryPattern classic = library.named(found.text("key"));
    String rows = found.text("rows");
    picture.clear();
    if (classic != null) {
      // What straddles an edge lies at both ends of the board, so the library's picture is truer.
      picture.add(Thumbnail.of(classic.rows()));
    } else if (!rows.isEmpty() && !found.text("apgcode").isEmpty()) {
      picture.add(Thumbnail.of(rows));
    }
    remains.show(found.children("tallies"));
  }

  /** An answer holds while the board runs, but not once its cells, rule or edges are changed. */
  void follow() {
    if (life.status().changes() != changes) {
      changes = life.status().changes();
      errand.cancel();
      result = Data.create();
      problem = null;
    }
  }
}
