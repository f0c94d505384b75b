package dev.lifeboard.client.life.timeline;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Graph;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSNumber;

/**
 * Keeps the population graphs of earlier runs, draws them over the timeline's own, and lists them
 * under it. They are stored in this browser, and line up at their first generations.
 */
final class PinnedRuns {
  private static final int MOST = 5;
  private static final int FORMAT = 1;

  private final TimelineSlider timeline;
  private final Simulation simulation;
  private final Notices notices;
  private final View lines = View.of("div.pinned-lines").attr("aria-hidden", "true");
  private final View list = View.of("ul.pins").label("pins.list");
  private List<Data> pins = List.of();

  /** Pins that a later release stored are neither shown nor written over. */
  private boolean mayStore;

  PinnedRuns(TimelineSlider timeline, Simulation simulation, Notices notices) {
    this.timeline = timeline;
    this.simulation = simulation;
    this.notices = notices;
    read();
    View styles = Controls.styleSheet("css/pins.css");
    timeline.track().add(lines);
    timeline.view().add(styles).attr("data-pins", () -> Integer.toString(pins.size()));
    timeline.view().add(list.visible(() -> !pins.isEmpty()));
    show();
  }

  /** Takes up what is stored, which another tab may have changed. */
  private void read() {
    Data stored = Data.parse(Preferences.latest(TimelineSlider.PINS));
    mayStore = stored.integer("format") <= FORMAT;
    pins = mayStore ? stored.children("runs") : new ArrayList<>(pins);
  }

  /** Pins the run on the board, as far as it has got. */
  void pin() {
    StatusReport status = simulation.status().report();
    if (timeline.graphSpan() == 0) {
      notices.brief(TimelineSlider.PINS, Message.of("pins.empty"));
      return;
    }
    Data pin = Data.create().put("span", timeline.graphSpan()).put("rule", Excerpt.of(status.rule));
    JSArray<JSNumber> points = new JSArray<>();
    for (double number : timeline.points()) {
      points.push(JSNumber.valueOf(number));
    }
    if (Ordinals.in(Origin.values(), status.origin) == Origin.RANDOM
        && status.edits == 0
        && !status.soupPending) {
      pin.put("density", simulation.text(Input.DENSITY).replace('%', ' ').trim())
          .put("seed", simulation.text(Input.SEED));
    }
    pin.put("points", points);
    simulation
        .link()
        .call(LifeProtocol.METADATA)
        .then(words -> pin.put("name", Excerpt.of(words.name)))
        .always(() -> add(pin));
  }

  private void add(Data pin) {
    read();
    if (pins.size() < MOST) {
      pins.add(pin.put("style", freeStyle()));
    } else {
      notices.brief(TimelineSlider.PINS, Message.of("pins.full", MOST));
    }
    keep();
  }

  private int freeStyle() {
    List<Integer> taken = new ArrayList<>();
    pins.forEach(pin -> taken.add(pin.integer("style")));
    int style = 1;
    while (taken.contains(style)) {
      style++;
    }
    return style;
  }

  private void unpin(Data pin) {
    read();
    pins.removeIf(each -> each.json().equals(pin.json()));
    keep();
    timeline.track().element().focus();
  }

  private void keep() {
    if (mayStore) {
      Data stored = Data.create().put("format", FORMAT).put("runs", pins);
      Preferences.set(TimelineSlider.PINS, pins.isEmpty() ? "" : stored.json());
    }
    show();
  }

  private void show() {
    lines.clear();
    list.clear();
    double span = 0;
    double peak = 0;
    for (Data pin : pins) {
      double[] points = pointsOf(pin);
      span = Math.max(span, pin.number("span"));
      peak = Math.max(peak, TimelineSlider.peakOf(points));
      Graph graph = new Graph();
      Graph.Line[] line = {new Graph.Line()};
      graph
          .view()
          .watch(timeline::line, now -> line[0] = timeline.trace(points, pin.number("span")));
      graph.plot("pinned", () -> line[0]);
      lines.add(styled(graph.view(), pin));
      list.add(entry(pin, points));
    }
    timeline.makeRoomFor(span, peak);
  }

  private View entry(Data pin, double[] points) {
    String last = Texts.number(points.length == 0 ? 0 : points[points.length - 1]);
    Supplier<String> ending = () -> Texts.of("pins.ending", Texts.number(pin.number("span")), last);
    View remove =
        Controls.plainButton("icon-button", () -> unpin(pin))
            .attr("aria-label", () -> Texts.of("pins.remove", nameOf(pin)))
            .add(Controls.icon("x"));
    View sample = View.svg("svg", View.svg("path").attr("class", "line").attr("d", "M1 2h20"));
    return View.of(
            "li",
            styled(sample.attr("aria-hidden", "true"), pin),
            View.of("span").say(() -> nameOf(pin)),
            View.of("span.unseen").text(ending),
            remove)
        .attr("title", () -> Texts.of("pins.named", nameOf(pin), ending.get()));
  }

  private static View styled(View view, Data pin) {
    return view.attr("data-pin", Integer.toString(pin.integer("style")));
  }

  private static Message nameOf(Data pin) {
    if (!pin.text("name").isEmpty()) {
      return Message.of("pins.named", pin.text("name"), pin.text("rule"));
    }
    return pin.has("seed")
        ? Message.of("pins.soup", pin.text("density"), pin.text("seed"), pin.text("rule"))
        : Message.of("pins.numbered", pin.integer("style"), pin.text("rule"));
  }

  private static double[] pointsOf(Data pin) {
    Data numbers = pin.child("points");
    double[] points = new double[numbers.integer("length") & ~1];
    for (int at = 0; at < points.length; at++) {
      points[at] = numbers.number(Integer.toString(at));
    }
    return points;
  }
}
