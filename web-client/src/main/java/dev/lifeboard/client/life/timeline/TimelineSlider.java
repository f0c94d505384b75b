package dev.lifeboard.client.life.timeline;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.client.life.simulation.Simulation;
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
import org.teavm.jso.typedarrays.Float64Array;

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

  private @Nullable Data sample;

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
    simulation.onStatus((before, now) -> hear(now.data()));
    slider.attr("tabindex", "0").label("rewind.timeline");
    graph.plot("life", () -> line);
    slider.add(graph.view().attr("aria-hidden", "true"));
    slider.add(placed("div.timeline-present", this::present));
    slider.attr("aria-valuemin", () -> figure("first").toString());
    slider.attr("aria-valuemax", () -> figure("end").toString());
    slider.attr("aria-valuenow", () -> figure("position").toString());
    slider.attr("aria-valuetext", () -> simulation.status().isPaused() ? spoken() : null);
    slider.on("pointerdown", event -> press(Data.asData(event)));
    slider.on("pointermove", event -> point(Data.asData(event)));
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

  private void hear(Data status) {
    if (status.has("graph")) {
      points = ((Float64Array) status.get("graph")).toJavaArray();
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
    return shareOf(dragging && pointed >= 0 ? generationAt(pointed) : figure("position"));
  }

  private double marked() {
    return dragging || sample == null ? present() : shareOf(sample.big("generation"));
  }

  private String spoken() {
    return Texts.of(
        "rewind.values", simulation.status().generation(), simulation.status().population());
  }

  /** While dragging, the board itself has the exact figures. */
  private @Nullable Message tip() {
    Data values = dragging && simulation.status().isPaused() ? simulation.status().data() : sample;
    return pointed < 0 || values == null
        ? null
        : Message.of(
            "rewind.values",
            Texts.figure(values.big("generation")),
            Texts.figure(values.big("population")));
  }

  private void press(Data event) {
    if (event.integer("button") == 0) {
      dragging = true;
      Browser.capturePointer(slider.element(), event.integer("pointerId"));
      point(event);
    }
  }

  private void point(Data event) {
    Data area = Data.asData(slider.element().getBoundingClientRect());
    double share = (event.number("clientX") - area.number("left")) / area.number("width");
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
      simulation.run("seek", Data.create().put("generation", generation)).always(this::seekWanted);
    }
  }

  private void askForSample() {
    if (pointed >= 0) {
      Data near = Data.create().put("generation", generationAt(pointed));
      simulation.link().call("sample", near).then(found -> sample = found);
    }
  }

  private void key(Event event) {
    Data key = Data.asData(event);
    BigInteger step = key.flag("shiftKey") ? BigInteger.TEN : BigInteger.ONE;
    BigInteger page = span().divide(BigInteger.TEN).max(BigInteger.ONE);
    BigInteger by =
        switch (key.text("key")) {
          case "ArrowLeft", "ArrowDown" -> step.negate();
          case "ArrowRight", "ArrowUp" -> step;
          case "PageDown" -> page.negate();
          case "PageUp" -> page;
          case "Home" -> span().shiftLeft(SHARE_BITS).negate();
          case "End" -> span();
          default -> null;
        };
    if (by != null && !key.flag("altKey")) {
      event.preventDefault();
      simulation.run("seekBy", Data.create().put("generations", by));
    }
  }

  private void switchScale() {
    logarithmic = !logarithmic;
    trace();
    Preferences.turn("logScale", logarithmic);
  }

  private void download() {
    simulation
        .run("populations")
        .then(
            csv -> {
              Browser.download("population.csv", csv.text("text"));
              if (csv.big("rows").compareTo(csv.big("generations")) < 0) {
                notices.show(
                    "csv",
                    Message.of("rewind.csv.thinned", csv.big("rows"), csv.big("generations")));
              }
            });
  }

  private BigInteger generationAt(double share) {
    BigInteger scaled = span().multiply(BigInteger.valueOf((int) (share * (1 << SHARE_BITS))));
    BigInteger halves = scaled.shiftRight(SHARE_BITS - 1).add(BigInteger.ONE);
    return figure("first").add(halves.shiftRight(1));
  }

  private double shareOf(BigInteger generation) {
    double span = span().doubleValue();
    return span == 0 ? 0 : generation.subtract(figure("first")).doubleValue() / span;
  }

  private BigInteger span() {
    return figure("end").subtract(figure("first"));
  }

  private BigInteger figure(String key) {
    return simulation.status().data().big(key);
  }
}
