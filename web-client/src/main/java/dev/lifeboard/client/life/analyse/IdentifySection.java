package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.life.library.LibraryPattern;
import dev.lifeboard.client.life.library.Thumbnail;
import dev.lifeboard.client.life.simulation.Cycles;
import dev.lifeboard.client.protocol.analysis.AnalysisProtocol;
import dev.lifeboard.client.protocol.analysis.IdentifyReport;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.analysis.Identification.Kind;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.message.Message;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSString;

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
  private final AnalysisTask<IdentifyReport> task;
  private final TallyList remains;
  private final MeasuresView measures = new MeasuresView(this::tryRule);
  private final View picture = View.of("div");
  private final View button;
  private @Nullable IdentifyReport result;
  private @Nullable Message problem;
  private boolean ofSelection;
  private boolean tryingRule;
  private int patience = 1;
  private int changes;

  IdentifySection(LifeLink life, Library library) {
    this.life = life;
    this.library = library;
    task = new AnalysisTask<>(life, AnalysisProtocol.IDENTIFY);
    remains = new TallyList(library);
    button = Controls.plainButton("button", this::startOrCancel);
  }

  View view() {
    button.add(
        Controls.icon(() -> task.isBusy() ? "x" : "scan-search"),
        View.of("span").text(() -> Texts.of(action())));
    View working =
        View.of(
            "div.stack.waiting",
            View.of("progress").label("analyse.identify"),
            View.of("p.hint").say(() -> Message.of("analyse.progress", task.progress())));
    return Controls.section(
        "analyse.identify",
        button,
        View.of("p.cycle").say(() -> Cycles.wording(life.status())),
        Controls.hint("analyse.identify.hint").visible(() -> result == null && !task.isBusy()),
        working.visible(task::isBusy),
        Controls.problem(() -> problem),
        View.of("div.answer", card().visible(() -> result != null))
            .state("data-empty", () -> result == null)
            .attr("aria-live", "polite"));
  }

  private String action() {
    if (task.isBusy()) {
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
            View.of("p").say(() -> result == null ? null : result.summary.unpack()));
    View goTo = Controls.plainButton("button", this::goThere).visible(this::canGoThere);
    return View.of(
        "div.card",
        View.of("div.card-heading", picture, heading),
        View.of("p.fact")
            .text(() -> about(known -> Texts.of(known.behaviour())))
            .visible(() -> is(Kind.UNKNOWN) && !life.field().isFinite()),
        View.of("p").say("identify.trail").visible(() -> is(Kind.PUFFER) && sorts() == 0),
        View.of("p.hint").text(() -> about(LibraryPattern::description)),
        View.of(
                "p.hint.apgcode",
                View.of("span").text("apgcode "),
                View.of("code").text(this::apgcode))
            .visible(() -> !apgcode().isEmpty()),
        View.of("details", View.of("summary").say(() -> Message.of(listTitle())), remains.view())
            .attr("open", () -> sorts() <= FEW_SORTS || isAsh() ? "" : null)
            .visible(() -> sorts() > 0),
        measures.view(),
        goTo.say(
            () -> result == null ? null : Message.of("analyse.goTo", result.generation.unpack())),
        Controls.button("analyse.further", this::lookFurther)
            .visible(() -> is(Kind.UNKNOWN) && patience < MAX_PATIENCE),
        View.of("p.hint")
            .say(
                () ->
                    result == null
                        ? null
                        : Message.of(
                            ofSelection ? "analyse.of.selection" : "analyse.of.board",
                            result.from.unpack())));
  }

  private String listTitle() {
    return isAsh() ? "identify.parts" : is(Kind.SETTLES) ? "analyse.leaves" : "identify.output";
  }

  /** Whether the list is of what the board is already, which is then most of the answer. */
  private boolean isAsh() {
    return is(Kind.STILL_LIFE) || is(Kind.OSCILLATOR) || is(Kind.SPACESHIP);
  }

  private void tryRule(String rule) {
    button.element().focus();
    tryingRule = true;
    life.call(LifeProtocol.SET_RULE, JSString.valueOf(rule));
  }

  private boolean is(Kind kind) {
    return result != null && result.kind() == kind;
  }

  private String apgcode() {
    return result == null ? "" : result.apgcode;
  }

  private int sorts() {
    return result == null ? 0 : result.tallies().size();
  }

  private String about(Function<LibraryPattern, String> part) {
    LibraryPattern pattern = result == null ? null : library.named(result.key);
    return pattern == null ? "" : part.apply(pattern);
  }

  private boolean canGoThere() {
    return result != null
        && (is(Kind.DIES) || is(Kind.SETTLES))
        && !ofSelection
        && result.generation.unpack().compareTo(life.status().generation()) > 0;
  }

  private void goThere() {
    button.element().focus();
    if (result != null) {
      life.call(LifeProtocol.GO_TO, JSString.valueOf(result.generation.digits()));
    }
  }

  private void startOrCancel() {
    if (task.isBusy()) {
      task.cancel();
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
    result = null;
    problem = null;
    task.run(patience).then(this::show).otherwise(why -> problem = why);
  }

  private void show(IdentifyReport found) {
    result = found;
    LibraryPattern pattern = library.named(found.key);
    String rows = found.rows;
    picture.clear();
    if (pattern != null) {
      // What straddles an edge lies at both ends of the board, so the library's picture is truer.
      picture.add(Thumbnail.of(pattern));
    } else if (!rows.isEmpty() && !found.apgcode.isEmpty()) {
      picture.add(Thumbnail.of(rows));
    }
    remains.show(found.tallies());
    measures.show(found.measures);
  }

  /** An answer holds while the board runs, but not once its cells, rule or edges are changed. */
  void follow() {
    if (life.status().changes() != changes) {
      changes = life.status().changes();
      task.cancel();
      result = null;
      problem = null;
      if (tryingRule) {
        // The object is the same under the new rule, and its range leads to the other end.
        tryingRule = false;
        start();
      }
    }
  }
}
