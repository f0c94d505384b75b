package dev.lifeboard.client.life.experiment;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Rectangle;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.experiment.Measure;
import dev.lifeboard.engine.experiment.Results;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;

/** Keeps the plot drawn at the width that it has, and lets a pointer or the keys pick a trial. */
final class Plot {
  /** The room under the axis for upright labels, and for slanted ones. */
  private static final int LABELS = 22;

  private static final int SLANTED_LABELS = 58;

  private final ExperimentModel model;
  private final Supplier<Measure> measure;
  private final ChosenTrial chosen;
  private final View picture = View.svg("g");
  private final View view = View.of("div.plot");
  private @Nullable PlotLayout layout;
  private int width;
  private int height;
  private int pointed = -1;

  Plot(ExperimentModel model, Supplier<Measure> measure, ChosenTrial chosen) {
    this.model = model;
    this.measure = measure;
    this.chosen = chosen;
  }

  View view() {
    View keys = View.of("p.unseen").say("experiment.plot.keys");
    view.attr("role", "application").attr("tabindex", "0").label("experiment.plot");
    view.attr("aria-describedby", keys.id());
    view.watch(
        () -> List.of(model.revision(), measure.get(), width, height, Texts.language()),
        now -> draw());
    View svg =
        View.svg("svg", picture, ring("pointed", () -> pointed), ring("chosen", chosen::run));
    view.add(svg.attr("aria-hidden", "true"), keys);
    view.on("pointermove", event -> pointed = runAt(UiEvent.of(event)));
    view.on("pointerleave", event -> pointed = -1);
    view.on("click", event -> chosen.open(runAt(UiEvent.of(event))));
    view.on("keydown", this::press);
    Browser.onResize(
        view.element(),
        resized -> {
          width = view.element().getClientWidth();
          height = view.element().getClientHeight();
          Redraw.request();
        });
    return view;
  }

  /** Chooses the trial so many places on, going up each value and then to the right. */
  void move(int places) {
    if (layout != null) {
      chosen.choose(layout.after(chosen.run(), places));
    }
  }

  private void draw() {
    Results results = model.results();
    pointed = -1;
    layout = null;
    if (results != null && width > 0) {
      layout = new PlotLayout(results, measure.get(), width, height - LABELS);
      if (layout.slantsLabels()) {
        layout = new PlotLayout(results, measure.get(), width, height - SLANTED_LABELS);
      }
      PlotDrawing.draw(layout, picture);
    }
  }

  private View ring(String style, IntSupplier trial) {
    return View.svg("circle")
        .attr("r", "6")
        .attr("class", () -> placeOf(trial.getAsInt()) == null ? "absent" : style)
        .attr("transform", () -> placeOf(trial.getAsInt()));
  }

  private @Nullable String placeOf(int run) {
    return layout == null || run < 0
        ? null
        : "translate(" + PlotDrawing.point(layout.x(run), layout.y(run)) + ")";
  }

  private int runAt(UiEvent event) {
    Rectangle area = Rectangle.of(view.element());
    return layout == null
        ? -1
        : layout.nearest(event.clientX - area.left, event.clientY - area.top);
  }

  private void press(Event event) {
    UiEvent key = UiEvent.of(event);
    if (layout == null || key.altKey || key.ctrlKey || key.metaKey) {
      return;
    }
    switch (key.key()) {
      case "ArrowUp" -> move(1);
      case "ArrowDown" -> move(-1);
      case "ArrowRight" -> chosen.choose(layout.beside(chosen.run(), 1));
      case "ArrowLeft" -> chosen.choose(layout.beside(chosen.run(), -1));
      case "Home" -> move(-layout.results().done());
      case "End" -> chosen.choose(layout.after(layout.after(-1, 0), layout.results().done()));
      case "Enter" -> chosen.open(chosen.run());
      default -> {
        return;
      }
    }
    event.preventDefault();
  }
}
