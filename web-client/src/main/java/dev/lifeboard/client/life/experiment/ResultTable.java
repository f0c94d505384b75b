package dev.lifeboard.client.life.experiment;

import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.experiment.Experiment;
import dev.lifeboard.engine.experiment.Measure;
import dev.lifeboard.engine.experiment.Results;
import dev.lifeboard.engine.experiment.Spread;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The plot's figures as a table, in which the least and the most open their runs. */
final class ResultTable {
  private static final List<String> COLUMNS =
      List.of("mean", "deviation", "least", "most", "trials", "unsettled");

  private final ExperimentModel model;
  private final Supplier<Measure> measure;
  private final ChosenTrial chosen;
  private final View table = View.of("table");

  ResultTable(ExperimentModel model, Supplier<Measure> measure, ChosenTrial chosen) {
    this.model = model;
    this.measure = measure;
    this.chosen = chosen;
  }

  /** The caption says what is measured. */
  View view(View caption) {
    View fold = Controls.fold("experiment.table");
    View scroller = View.of("div.figures", table).attr("role", "region").attr("tabindex", "0");
    table.attr("aria-labelledby", caption.id()).watch(model::results, this::build);
    scroller.label("experiment.table").visible(() -> fold.element().hasAttribute("open"));
    return fold.add(scroller);
  }

  /**
   * Rows are made once for an experiment, so that arriving results take the focus from no button.
   */
  private void build(@Nullable Results results) {
    table.clear();
    if (results == null) {
      return;
    }
    Experiment experiment = results.experiment();
    View heads = View.of("tr", head("col").say("experiment.column." + experiment.factor().id()));
    COLUMNS.forEach(column -> heads.add(head("col").say("experiment.column." + column)));
    View body = View.of("tbody");
    for (int value = 0; value < experiment.values().size(); value++) {
      body.add(row(results, value));
    }
    table.add(View.of("thead", heads), body);
  }

  private View row(Results results, int value) {
    Experiment experiment = results.experiment();
    View mean = View.of("td");
    View deviation = View.of("td");
    View least = Controls.plainButton("figure", () -> open(results, value, Spread::least));
    View most = Controls.plainButton("figure", () -> open(results, value, Spread::most));
    View trials = View.of("td");
    View unsettled = View.of("td");
    View name = head("row").text(experiment.values().get(value).valueOf(experiment.factor()));
    return View.of("tr", name, mean, deviation)
        .add(
            View.of("td", least.tooltip("experiment.open")),
            View.of("td", most.tooltip("experiment.open")),
            trials,
            unsettled)
        .watch(
            () -> List.of(model.revision(), measure.get(), Texts.language()),
            now -> {
              Spread spread = results.spread(value, measure.get());
              DoubleFunction<String> shown =
                  figure -> spread.count() == 0 ? "–" : Texts.number(Spread.rounded(figure));
              mean.text(shown.apply(spread.mean()));
              deviation.text(shown.apply(spread.deviation()));
              least.text(shown.apply(spread.least()));
              most.text(shown.apply(spread.most()));
              trials.text(Texts.number(spread.count()));
              unsettled.text(Texts.number(results.unsettled(value)));
            });
  }

  private void open(Results results, int value, ToIntFunction<Spread> end) {
    int figure = end.applyAsInt(results.spread(value, measure.get()));
    for (int run : results.runsOf(value)) {
      if (measure.get().of(results.reading(run)) == figure) {
        chosen.open(run);
        return;
      }
    }
  }

  private static View head(String scope) {
    return View.of("th").attr("scope", scope);
  }
}
