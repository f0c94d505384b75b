package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.protocol.analysis.AnalysisProtocol;
import dev.lifeboard.client.protocol.analysis.CensusReport;
import dev.lifeboard.client.protocol.analysis.TallyReport;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.json.JSON;

/** Counts the objects on the board or in the selection, and counts again as the board changes. */
final class CensusSection {
  /** During a run, counting rests this many times as long as it took, so as not to slow the run. */
  private static final double REST_FACTOR = 4;

  private static final double MIN_REST_MILLIS = 400;

  private final LifeLink life;
  private final AnalysisTask<CensusReport> task;
  private final TallyList list;
  private boolean on;
  private @Nullable CensusReport result;
  private @Nullable Message problem;

  /** What the last count was of: the board's edits and selection, and its generation. */
  private String counted = "";

  private BigInteger generation = BigInteger.ZERO;
  private double restUntil;
  private String picked = "";
  private String hovered = "";

  CensusSection(LifeLink life, Library library) {
    this.life = life;
    task = new AnalysisTask<>(life, AnalysisProtocol.CENSUS);
    list = new TallyList(library, this::pickButton);
  }

  View view() {
    View waiting = View.of("progress.waiting").label("analyse.census");
    return Controls.section(
        "analyse.census",
        Controls.toggle("feature.census", () -> on, wanted -> toggle()),
        Controls.hint("analyse.census.hint").visible(() -> result == null),
        waiting.visible(() -> task.isBusy() && result == null),
        Controls.problem(() -> problem),
        View.of("p.census-total")
            .attr("aria-live", () -> isRunning() ? "off" : "polite")
            .say(this::total),
        list.view());
  }

  /** The census that holds for the board as it is, if there is one. */
  @Nullable CensusReport result() {
    return on && counted.equals(subject()) ? result : null;
  }

  /** The apgcode of the sort that is picked out, or "". */
  String picked() {
    return hovered.isEmpty() ? picked : hovered;
  }

  void toggle() {
    on = !on;
    task.cancel();
    counted = "";
    picked = "";
    problem = null;
    show(null);
  }

  /** Starts a count if the board has moved on since the last one. */
  void follow() {
    boolean changed = !counted.equals(subject());
    boolean moved = !generation.equals(life.status().generation()) && problem == null;
    boolean rested = !isRunning() || Performance.now() >= restUntil;
    if (on && (changed || (moved && rested && !life.status().isJumping())) && !task.isBusy()) {
      String subject = subject();
      BigInteger at = life.status().generation();
      double began = Performance.now();
      task.run(1)
          .always(
              () -> {
                double now = Performance.now();
                restUntil = now + Math.max(MIN_REST_MILLIS, REST_FACTOR * (now - began));
                counted = subject;
                generation = at;
                problem = null;
              })
          .then(this::show)
          .otherwise(this::refuse);
    }
  }

  private String subject() {
    return life.status().changes() + JSON.stringify(life.status().report().selection);
  }

  private boolean isRunning() {
    return life.status().isPlaying();
  }

  private void refuse(Message why) {
    problem = why;
    show(null);
  }

  private void show(@Nullable CensusReport census) {
    result = census;
    List<TallyReport> tallies = census == null ? List.of() : census.tallies();
    hovered = isAmong(hovered, tallies) ? hovered : "";
    picked = isAmong(picked, tallies) ? picked : "";
    list.show(tallies);
    life.call(PageProtocol.REPAINT);
  }

  private static boolean isAmong(String apgcode, List<TallyReport> tallies) {
    for (TallyReport tally : tallies) {
      if (tally.apgcode.equals(apgcode)) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Message total() {
    if (result == null) {
      return null;
    }
    String key =
        life.status().selection() != null ? "analyse.objects.selection" : "analyse.objects";
    Message objects = Message.of(key, BigInteger.valueOf(result.objects));
    BigInteger active = BigInteger.valueOf(result.activeCells);
    return active.signum() == 0 ? objects : Message.of("analyse.active", objects, active);
  }

  private View pickButton(String apgcode) {
    View button =
        Controls.plainButton("tally", () -> pick(picked.equals(apgcode) ? "" : apgcode, ""));
    return button
        .state("aria-pressed", () -> picked.equals(apgcode))
        .on("pointerenter", event -> pick(picked, apgcode))
        .on("pointerleave", event -> pick(picked, ""));
  }

  private void pick(String pressed, String pointedAt) {
    picked = pressed;
    hovered = pointedAt;
    life.call(PageProtocol.REPAINT);
  }
}
