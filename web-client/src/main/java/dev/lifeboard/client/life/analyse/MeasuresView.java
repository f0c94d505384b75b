package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.analysis.MeasuresReport;
import dev.lifeboard.client.ui.CellPicture;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows a periodic object's figures, the map of its cells' periods, and its range of rules. */
final class MeasuresView {
  private final Consumer<String> tryRule;
  private final View content = View.of("div.measures");
  private final View view;
  private boolean shown;

  MeasuresView(Consumer<String> tryRule) {
    this.tryRule = tryRule;
    view = Controls.fold("analyse.measures", content).visible(() -> shown);
  }

  View view() {
    return view;
  }

  void show(@Nullable MeasuresReport measures) {
    shown = measures != null;
    content.clear();
    if (measures == null) {
      return;
    }
    View figures = View.of("ul.figures-list");
    for (Message figure : PackedText.unpackAll(measures.figures)) {
      figures.add(View.of("li").say(() -> figure));
    }
    content.add(figures);
    if (!measures.map.isEmpty()) {
      addMap(measures);
    }
    if (!measures.minimumRule.isEmpty()) {
      content.add(
          Controls.hint("analyse.rules"),
          ruleButton("measure.minimum", measures.minimumRule),
          ruleButton("measure.maximum", measures.maximumRule));
    }
  }

  private void addMap(MeasuresReport measures) {
    View picture = CellPicture.of(measures.map).clear();
    View legend = View.of("p.period-legend", View.of("span").say("analyse.cellPeriods"));
    int count = measures.periods.getLength();
    for (int at = 0; at < count; at++) {
      int period = measures.periods.get(at);
      // The full period always has the same hue, and the shorter ones share out the circle.
      String colour =
          period == 1
              ? "var(--muted)"
              : "hsl(" + (170 + 360 * (count - 1 - at) / count) + " 70% 45%)";
      View cells = CellPicture.cells(measures.map, (char) (MeasuresReport.FIRST_PERIOD + at));
      picture.add(cells.style("fill", () -> colour));
      legend.add(View.of("b").text(String.valueOf(period)).style("--period", () -> colour));
    }
    content.add(View.of("div.period-map", picture), legend);
  }

  private View ruleButton(String key, String rule) {
    return Controls.plainButton("button.rule-end", () -> tryRule.accept(rule))
        .say(() -> Message.of(key, rule));
  }
}
