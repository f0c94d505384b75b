package dev.lifeboard.client.life.experiment;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.experiment.Experiment;
import dev.lifeboard.engine.experiment.Measure;
import dev.lifeboard.engine.experiment.Results;
import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Assembles Experiments: the form, Run with its progress, and the results. */
public final class ExperimentFeature {
  private static final String MEASURE = "experiment.measure";

  private final ExperimentModel model;
  private final ExperimentForm form;
  private final View figure = View.of("div.stack");
  private final View outcome = View.of("section.group.outcome-of-trials");

  private ExperimentFeature(
      FeatureScript script, FeatureHost host, ExperimentModel model, ExperimentForm form) {
    this.model = model;
    this.form = form;
    View toggle =
        Controls.plainButton("button.primary", this::toggle)
            .add(
                Controls.icon(() -> model.isRunning() ? "x" : "play"),
                View.of("span").say(() -> Message.of(action())));
    // The form is locked while trials run, which would drop the focus from its field.
    Runnable submit =
        () -> {
          toggle.element().focus();
          toggle();
        };
    View csv = Controls.button("experiment.csv", "download", this::download).styled("snug");
    View running =
        View.of(
            "div.stack",
            Controls.row(toggle, csv.visible(() -> done() > 0)),
            Controls.problem(model::problem),
            Controls.progress("experiment.progress", this::share).visible(model::isRunning),
            View.of("p.hint")
                .attr("aria-live", () -> model.isRunning() ? "off" : "polite")
                .say(this::progress));
    showResults(new ChosenTrial(model, new LifeLink(host)));
    View view =
        View.of(
            "div.experiment",
            form.view(submit).enabled(() -> !model.isRunning()),
            running,
            ExperimentChooser.of(model, form),
            outcome);
    // The style sheet gives the plot a wider panel, where the screen has room for one.
    HTMLElement app = HTMLDocument.current().querySelector(".app");
    view.watch(host::isShowing, on -> app.setAttribute("data-experimenting", on.toString()));
    script.show(view);
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    ExperimentModel model = new ExperimentModel();
    ExperimentForm form = new ExperimentForm();
    Later<Boolean> restored = model.restore(form.settings());
    Texts.include("trials");
    return new FeatureScript(host)
        .alsoLoading(() -> restored)
        .start(script -> new ExperimentFeature(script, host, model, form));
  }

  private void showResults(ChosenTrial chosen) {
    List<String> measures = new ArrayList<>();
    for (Measure measure : Measure.values()) {
      measures.add(measure.id());
    }
    View caption =
        View.of("h2")
            .say(
                () ->
                    Message.of(
                        MEASURE + "." + measure().id() + ".about",
                        BigInteger.valueOf(experiment().generations())));
    Plot plot = new Plot(model, this::measure, chosen);
    figure.add(
        caption,
        plot.view(),
        View.of("p.axis").say(() -> Message.of("experiment.column." + experiment().factor().id())));
    outcome
        .visible(() -> model.results() != null)
        .add(
            Controls.segmented(
                MEASURE, measures, () -> measure().id(), id -> Preferences.set(MEASURE, id)),
            figure,
            legend(),
            chosen.view(plot::move),
            new ResultTable(model, this::measure, chosen).view(caption));
  }

  private View legend() {
    View legend = View.of("ul.plot-legend").attr("aria-hidden", "true");
    for (String mark : List.of("trial", "unsettled", "mean", "deviation")) {
      legend.add(View.of("li").attr("data-mark", mark).say("experiment.legend." + mark));
    }
    return legend;
  }

  private Measure measure() {
    for (Measure measure : Measure.values()) {
      if (measure.id().equals(Preferences.get(MEASURE))) {
        return measure;
      }
    }
    return Measure.POPULATION;
  }

  private void toggle() {
    if (model.isRunning()) {
      model.stop();
    } else {
      model
          .run(form.settings())
          .then(accepted -> List.of(outcome, figure).forEach(part -> part.reveal("nearest")));
    }
  }

  private String action() {
    if (model.isRunning()) {
      return "experiment.cancel";
    }
    return model.continues(form.settings()) ? "experiment.continue" : "experiment.run";
  }

  private void download() {
    Results results = Objects.requireNonNull(model.results());
    Browser.download("experiment-" + experiment().factor().id() + ".csv", results.csv());
  }

  private @Nullable Message progress() {
    return done() == 0
        ? null
        : Message.of(
            "experiment.done", BigInteger.valueOf(done()), BigInteger.valueOf(experiment().runs()));
  }

  private double share() {
    return done() == 0 ? 0 : (double) done() / experiment().runs();
  }

  private int done() {
    Results results = model.results();
    return results == null ? 0 : results.done();
  }

  private Experiment experiment() {
    return Objects.requireNonNull(model.results()).experiment();
  }
}
