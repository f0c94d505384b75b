package dev.lifeboard.client.life.timeline;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.client.browser.Rectangle;
import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PopulationSample;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Graph;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;

/** The run from its first generation to its furthest: a slider whose track is the population. */
final class TimelineSlider {
  private static final int SHARE_BITS = 30;

  private final Simulation simulation;
  private final Notices notices;
  private final Graph graph = new Graph();
  private final View slider = View.of("div.timeline-track").attr("role", "slider");
  private boolean logarithmic = Preferences.isOn("logScale");

  /** Where a mouse or a finger is along the run, from 0 to 1, and the sample nearest to it. */
  private double pointed = -1;

  private @Nullable PopulationSample sample;

  /** Pairs of a place along the run, from 0 to 1, and the population there. */
  private double[] points = {};

  private Graph.Line line = new Graph.Line();
  private boolean dragging;

  /** A drag asks for more boards than can be made, so only the latest waits its turn. */
  private @Nullable BigInteger wanted;

  private boolean seeking;

  TimelineSlider(Simulation simulation, Notices notices) {
    this.notices = notices;
    this.simulation = simulation;
    simulation.onStatus((before, now) -> hear(now.report()));
    slider.attr("tabindex", "0").label("rewind.timeline");
    graph.plot("life", () -> line);
    slider.add(graph.view().attr("aria-hidden", "true"));
    slider.add(placed("div.timeline-present", this::present));
    slider.attr("aria-valuemin", () -> status().first.unpack().toString());
    slider.attr("aria-valuemax", () -> status().end.unpack().toString());
    slider.attr("aria-valuenow", () -> status().position.unpack().toString());
    slider.attr("aria-valuetext", () -> simulation.status().isPaused() ? spoken() : null);
    slider.on("pointerdown", event -> press(UiEvent.of(event)));
    slider.on("pointermove", event -> point(UiEvent.of(event)));
    slider.on("pointerup", event -> release());
    slider.on("pointercancel", event -> release());
    slider.on("pointerleave", event -> pointed = -1);
    slider.on("keydown", this::key);
  }

  View view() {
    View tip = View.of("p.timeline-tip").attr("aria-hidden", "true").say(this::tip);
    slider.add(placed("div.timeline-mark", this::marked).add(tip).visible(() -> tip() != null));
    View scale =
        Controls.plainButton("icon-button.log", this::switchScale)
            .label("rewind.log")
            .tooltip("rewind.log")
            .state("aria-pressed", () -> logarithmic)
            .text("log");
    View csv = Controls.iconButton("rewind.csv", "download", this::download);
    return View.of("div.timeline", slider, View.of("div.timeline-buttons", scale, csv));
  }

  private void hear(StatusReport status) {
    if (status.graph != null) {
      points = status.graph.toJavaArray();
      trace();
      askForSample();
    }
  }

  /** The scale starts at no cells; the logarithm is of one more than the population. */
  private void trace() {
    double most = 1;
    for (int at = 1; at < points.length; at += 2) {
      most = Math.max(most, points[at]);
    }
    line = new Graph.Line();
    for (int at = 0; at < points.length; at += 2) {
      double value = points[at + 1];
      line.to(points[at], logarithmic ? Math.log(1 + value) / Math.log(1 + most) : value / most);
    }
  }

  /** Something that the style sheet places along the run, in thousandths of it. */
  private static View placed(String selector, DoubleSupplier share) {
    return View.of(selector)
        .style("--at", () -> Integer.toString((int) (1000 * share.getAsDouble())));
  }

  private double present() {
    return shareOf(dragging && pointed >= 0 ? generationAt(pointed) : status().position.unpack());
  }

  private double marked() {
    return dragging || sample == null ? present() : shareOf(sample.generation.unpack());
  }

  private String spoken() {
    return Texts.of(
        "rewind.values", simulation.status().generation(), simulation.status().population());
  }

  /** While dragging, the board itself has the exact figures. */
  private @Nullable Message tip() {
    Status status = simulation.status();
    PopulationSample values =
        dragging && status.isPaused()
            ? PopulationSample.of(status.generation(), status.population())
            : sample;
    return pointed < 0 || values == null
        ? null
        : Message.of(
            "rewind.values",
            Texts.figure(values.generation.unpack()),
            Texts.figure(values.population.unpack()));
  }

  private void press(UiEvent event) {
    if (event.button == 0) {
      dragging = true;
      Browser.capturePointer(slider.element(), event.pointerId);
      point(event);
    }
  }

  private void point(UiEvent event) {
    Rectangle area = Rectangle.of(slider.element());
    double share = (event.clientX - area.left) / area.width;
    pointed = Math.max(0, Math.min(1, share));
    if (dragging) {
      wanted = generationAt(pointed);
    }
    if (!seeking) {
      seekWanted();
    }
    askForSample();
  }

  private void release() {
    dragging = false;
    seekWanted();
  }

  private void seekWanted() {
    BigInteger generation = wanted;
    wanted = null;
    seeking = generation != null;
    if (generation != null) {
      simulation.run(LifeProtocol.SEEK, PackedNumber.of(generation)).always(this::seekWanted);
    }
  }

  private void askForSample() {
    if (pointed >= 0) {
      PackedNumber near = PackedNumber.of(generationAt(pointed));
      simulation.link().call(LifeProtocol.SAMPLE, near).then(found -> sample = found);
    }
  }

  private void key(Event event) {
    UiEvent key = UiEvent.of(event);
    BigInteger step = key.shiftKey ? BigInteger.TEN : BigInteger.ONE;
    BigInteger page = span().divide(BigInteger.TEN).max(BigInteger.ONE);
    BigInteger by =
        switch (key.key()) {
          case "ArrowLeft", "ArrowDown" -> step.negate();
          case "ArrowRight", "ArrowUp" -> step;
          case "PageDown" -> page.negate();
          case "PageUp" -> page;
          case "Home" -> span().shiftLeft(SHARE_BITS).negate();
          case "End" -> span();
          default -> null;
        };
    if (by != null && !key.altKey) {
      event.preventDefault();
      simulation.run(LifeProtocol.SEEK_BY, PackedNumber.of(by));
    }
  }

  private void switchScale() {
    logarithmic = !logarithmic;
    trace();
    Preferences.turn("logScale", logarithmic);
  }

  private void download() {
    simulation
        .run(LifeProtocol.POPULATIONS)
        .then(
            csv -> {
              Browser.download("population.csv", csv.text);
              if (csv.rows.unpack().compareTo(csv.generations.unpack()) < 0) {
                notices.show(
                    "csv",
                    Message.of("rewind.csv.thinned", csv.rows.unpack(), csv.generations.unpack()));
              }
            });
  }

  private BigInteger generationAt(double share) {
    BigInteger scaled = span().multiply(BigInteger.valueOf((int) (share * (1 << SHARE_BITS))));
    BigInteger halves = scaled.shiftRight(SHARE_BITS - 1).add(BigInteger.ONE);
    return status().first.unpack().add(halves.shiftRight(1));
  }

  private double shareOf(BigInteger generation) {
    double span = span().doubleValue();
    return span == 0 ? 0 : generation.subtract(status().first.unpack()).doubleValue() / span;
  }

  private BigInteger span() {
    return status().end.unpack().subtract(status().first.unpack());
  }

  private StatusReport status() {
    return simulation.status().report();
  }
}
