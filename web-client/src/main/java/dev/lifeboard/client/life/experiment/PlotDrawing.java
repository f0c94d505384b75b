package dev.lifeboard.client.life.experiment;

import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.experiment.Decimal;
import dev.lifeboard.engine.experiment.Experiment;
import dev.lifeboard.engine.experiment.Spread;
import java.util.ArrayList;
import java.util.List;

/** Draws a laid-out plot as SVG: its axes, every trial, and each value's mean and deviation. */
final class PlotDrawing {
  private static final int LONGEST_LABEL = 12;

  private final PlotLayout layout;
  private final Experiment experiment;
  private final View picture;

  private PlotDrawing(PlotLayout layout, View picture) {
    this.layout = layout;
    this.picture = picture;
    experiment = layout.results().experiment();
  }

  static void draw(PlotLayout layout, View picture) {
    PlotDrawing drawing = new PlotDrawing(layout, picture.clear());
    drawing.axes();
    drawing.deviations();
    drawing.trials();
    drawing.means();
  }

  /** To a tenth of a pixel. */
  static String point(double x, double y) {
    return new Decimal(100 * (int) Math.rint(10 * x))
        + " "
        + new Decimal(100 * (int) Math.rint(10 * y));
  }

  private void axes() {
    StringBuilder grid = new StringBuilder();
    for (int tick : layout.ticks()) {
      double y = Math.floor(layout.height(tick)) + 0.5;
      grid.append('M').append(point(PlotLayout.LEFT, y)).append('H').append(layout.right());
      String figure = tick < 10_000 ? Texts.number(tick) : Texts.roughNumber(tick);
      label("figure", figure, "translate(" + point(PlotLayout.LEFT - 6, y + 4) + ")");
    }
    path("grid", grid);
    boolean slanted = layout.slantsLabels();
    for (int value : layout.labelled()) {
      String name = layout.label(value);
      String place =
          "translate(" + point(layout.column(value), layout.bottom() + (slanted ? 12 : 17)) + ")";
      label(
          slanted ? "slanted" : "value",
          slanted && name.length() > LONGEST_LABEL
              ? name.substring(0, LONGEST_LABEL - 1) + "…"
              : name,
          slanted ? place + " rotate(-35)" : place);
    }
  }

  /** A band along a scale, and otherwise a box for each value. */
  private void deviations() {
    StringBuilder shape = new StringBuilder();
    StringBuilder wayBack = new StringBuilder();
    for (int value : valuesWithTrials()) {
      Spread spread = layout.spread(value);
      double x = layout.column(value);
      double high = layout.height(spread.mean() + spread.deviation());
      double low = layout.height(spread.mean() - spread.deviation());
      if (layout.isScaled()) {
        shape.append(shape.length() == 0 ? 'M' : 'L').append(point(x, high));
        wayBack.insert(0, 'L' + point(x, low));
      } else {
        shape.append(across(x, high)).append('L').append(point(x + halfBox(), low));
        shape.append('L').append(point(x - halfBox(), low)).append('z');
      }
    }
    path("deviation", shape.append(wayBack));
  }

  /** A path of no length with round ends is a dot, so any number of them are one element. */
  private void trials() {
    StringBuilder settled = new StringBuilder();
    StringBuilder unsettled = new StringBuilder();
    for (int run = 0; run < experiment.runs(); run++) {
      if (layout.results().has(run)) {
        StringBuilder dots = layout.results().reading(run).settled() ? settled : unsettled;
        dots.append('M').append(point(layout.x(run), layout.y(run))).append("h0");
      }
    }
    path("trials", settled);
    path("trials unsettled", unsettled);
  }

  private void means() {
    StringBuilder line = new StringBuilder();
    for (int value : valuesWithTrials()) {
      double y = layout.height(layout.spread(value).mean());
      if (layout.isScaled()) {
        line.append(line.length() == 0 ? 'M' : 'L').append(point(layout.column(value), y));
      } else {
        line.append(across(layout.column(value), y));
      }
    }
    path("mean", line);
  }

  private String across(double x, double y) {
    return 'M' + point(x - halfBox(), y) + 'L' + point(x + halfBox(), y);
  }

  private double halfBox() {
    return 1.4 * layout.reach();
  }

  private List<Integer> valuesWithTrials() {
    List<Integer> values = new ArrayList<>();
    for (int value = 0; value < experiment.values().size(); value++) {
      if (layout.spread(value).count() > 0) {
        values.add(value);
      }
    }
    return values;
  }

  private void path(String style, StringBuilder steps) {
    picture.add(View.svg("path").attr("class", style).attr("d", steps.toString()));
  }

  private void label(String style, String text, String transform) {
    picture.add(View.svg("text").attr("class", style).attr("transform", transform).text(text));
  }
}
