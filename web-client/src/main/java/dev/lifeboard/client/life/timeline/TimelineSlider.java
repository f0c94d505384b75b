package dev.lifeboard.client.life.timeline;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.client.browser.Rectangle;
import dev.lifeboard.client.browser.RestOfPage;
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
import dev.lifeboard.engine.split.SplitPoint;
import java.math.BigInteger;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;

/** The run from its first generation to its furthest: a slider whose track is the population. */
final class TimelineSlider {
  static final String PINS = "pins";
  private static final int SHARE_BITS = 30;

  private final Simulation simulation;
  private final Notices notices;
  private final Graph graph = new Graph();
  private final View slider = View.of("div.timeline-track").attr("role", "slider");
  private final View view = View.of("div.timeline", slider);
  private boolean logarithmic = Preferences.isOn("logScale");

  /** Where a mouse or a finger is along the run, from 0 to 1, and the sample nearest to it. */
  private double pointed = -1;

  private @Nullable PopulationSample sample;

  /** Pairs of a place along the run, from 0 to 1, and the population there. */
  private double[] points = {};

  /** The generations that those cover, and the most generations and cells of any pinned run. */
  private double graphSpan;

  private double pinnedSpan;
  private double pinnedPeak;
  private @Nullable PinnedRuns pins;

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
    View tip = View.of("p.timeline-tip").attr("aria-hidden", "true").say(this::tip);
    slider.add(placed("div.timeline-mark", this::marked).add(tip).visible(() -> tip() != null));
    if (!Preferences.get(PINS).isEmpty()) {
      showPins(false);
    }
  }

  View view() {
    return view;
  }

  /** The graph's controls. A phone's sheet hides the graph, so those that change it uncover it. */
  View options(Runnable uncover) {
    return Controls.section(
        "rewind.graph",
        Controls.toggle("rewind.log", () -> logarithmic, this::setScale).onClick(uncover),
        Controls.button("rewind.pin", "pin", () -> showPins(true)).onClick(uncover),
        Controls.button("rewind.csv", "download", this::download));
  }

  View track() {
    return slider;
  }

  double[] points() {
    return points;
  }

  double graphSpan() {
    return graphSpan;
  }

  /** The run's own line, which is made anew whenever the scales may have changed. */
  Graph.Line line() {
    return line;
  }

  /** Stretches the scales to hold pinned runs of so many generations and cells. */
  void makeRoomFor(double generations, double cells) {
    pinnedSpan = generations;
    pinnedPeak = cells;
    line = trace(points, graphSpan);
  }

  private void showPins(boolean pinning) {
    RestOfPage.of("life")
        .chain(script -> Texts.fetch("editing"))
        .then(words -> openPins(pinning))
        .otherwise(why -> notices.warn(PINS, why));
  }

  @SplitPoint(SplitPoint.REST)
  private void openPins(boolean pinning) {
    if (pins == null) {
      pins = new PinnedRuns(this, simulation, notices);
    }
    if (pinning) {
      pins.pin();
    }
  }

  private void hear(StatusReport status) {
    if (status.graph != null) {
      points = status.graph.toJavaArray();
      graphSpan = status.end.unpack().subtract(status.first.unpack()).doubleValue();
      line = trace(points, graphSpan);
      askForSample();
    }
  }

  /** The scale starts at no cells; the logarithm is of one more than the population. */
  Graph.Line trace(double[] run, double generations) {
    double most = Math.max(pinnedPeak, peakOf(points));
    double across = generations / Math.max(1, Math.max(graphSpan, pinnedSpan));
    Graph.Line traced = new Graph.Line();
    for (int at = 0; at < run.length; at += 2) {
      double value = run[at + 1];
      traced.to(
          run[at] * across, logarithmic ? Math.log(1 + value) / Math.log(1 + most) : value / most);
    }
    return traced;
  }

  /** At least 1. */
  static double peakOf(double[] run) {
    double most = 1;
    for (int at = 1; at < run.length; at += 2) {
      most = Math.max(most, run[at]);
    }
    return most;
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

  private void setScale(boolean log) {
    logarithmic = log;
    line = trace(points, graphSpan);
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
    double along = Math.min(1, share / filled());
    BigInteger scaled = span().multiply(BigInteger.valueOf((int) (along * (1 << SHARE_BITS))));
    BigInteger halves = scaled.shiftRight(SHARE_BITS - 1).add(BigInteger.ONE);
    return status().first.unpack().add(halves.shiftRight(1));
  }

  private double shareOf(BigInteger generation) {
    double span = span().doubleValue();
    return span == 0
        ? 0
        : generation.subtract(status().first.unpack()).doubleValue() / span * filled();
  }

  /** The share of the track that the run takes, which is all unless a pinned one is longer. */
  private double filled() {
    double span = Math.max(1, span().doubleValue());
    return span / Math.max(span, pinnedSpan);
  }

  private BigInteger span() {
    return status().end.unpack().subtract(status().first.unpack());
  }

  private StatusReport status() {
    return simulation.status().report();
  }
}
