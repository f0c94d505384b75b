package dev.lifeboard.client.life.experiment;

import dev.lifeboard.engine.experiment.Conditions;
import dev.lifeboard.engine.experiment.Experiment;
import dev.lifeboard.engine.experiment.Factor;
import dev.lifeboard.engine.experiment.Measure;
import dev.lifeboard.engine.experiment.Results;
import dev.lifeboard.engine.experiment.Spread;
import java.util.ArrayList;
import java.util.List;

/**
 * Says where each part of a plot goes, in pixels from its top left. Densities and square fields lie
 * along a scale. Other values stand evenly spaced, in the order in which they were given.
 */
final class PlotLayout {
  static final int LEFT = 42;
  static final int TOP = 10;
  private static final int RIGHT = 4;
  private static final int ROWS = 4;

  /** Half the width of the widest cloud of a value's trials. */
  private static final int WIDEST_CLOUD = 16;

  /** About that of a letter of a label. */
  private static final double LETTER = 6.2;

  /** Successive multiples of this spread evenly over any width, however many there are. */
  private static final double GOLDEN = 0.6180339887;

  private final Results results;
  private final Measure measure;
  private final int width;
  private final int bottom;
  private final List<Spread> spreads = new ArrayList<>();
  private final double[] columns;
  private final boolean scaled;
  private final double gap;
  private final int step;
  private final int top;

  /** The labels of the values go under the {@code bottom}. */
  PlotLayout(Results results, Measure measure, int width, int bottom) {
    this.results = results;
    this.measure = measure;
    this.width = width;
    this.bottom = bottom;
    int count = results.experiment().values().size();
    double most = 1;
    for (int value = 0; value < count; value++) {
      Spread spread = results.spread(value, measure);
      spreads.add(spread);
      most = Math.max(most, Math.max(spread.most(), spread.mean() + spread.deviation()));
    }
    step = roundStep(most / (ROWS + 1));
    top = step * (int) Math.ceil(most / step);
    scaled = liesOnScale(results.experiment());
    columns = new double[count];
    double slot = (double) (right() - LEFT) / count;
    double narrowest = slot;
    for (int value = 0; value < count; value++) {
      double along =
          scaled
              ? (number(value) - number(0)) / (number(count - 1) - number(0)) * (count - 1)
              : value;
      columns[value] = LEFT + slot * (along + 0.5);
      narrowest = value == 0 ? slot : Math.min(narrowest, columns[value] - columns[value - 1]);
    }
    gap = narrowest;
  }

  /** The least of 1, 2, 5, 10, 20 and so on that is no smaller. */
  private static int roundStep(double least) {
    int step = 1;
    for (int turn = 0; step < least; turn++) {
      step = turn % 3 == 1 ? step / 2 * 5 : step * 2;
    }
    return step;
  }

  private boolean liesOnScale(Experiment experiment) {
    boolean rising = experiment.values().size() > 1;
    for (int value = 1; value < experiment.values().size(); value++) {
      rising &= number(value) > number(value - 1);
    }
    return rising && (experiment.factor() == Factor.DENSITY || areSquares(experiment));
  }

  private static boolean areSquares(Experiment experiment) {
    boolean squares = true;
    for (Conditions value : experiment.values()) {
      squares &= value.field().width() == value.field().height();
    }
    return squares;
  }

  private double number(int value) {
    Conditions conditions = results.experiment().values().get(value);
    return results.experiment().factor() == Factor.DENSITY
        ? conditions.density().value()
        : conditions.field().width();
  }

  Results results() {
    return results;
  }

  /** Whether the values lie along a scale, so that a line may join them. */
  boolean isScaled() {
    return scaled;
  }

  int right() {
    return width - RIGHT;
  }

  int bottom() {
    return bottom;
  }

  Spread spread(int value) {
    return spreads.get(value);
  }

  /** Round figures from 0 to the top of the plot. */
  List<Integer> ticks() {
    List<Integer> ticks = new ArrayList<>();
    for (int tick = 0; tick <= top; tick += step) {
      ticks.add(tick);
    }
    return ticks;
  }

  double column(int value) {
    return columns[value];
  }

  /** Half the width that a value's trials are scattered over. */
  double reach() {
    return Math.min(WIDEST_CLOUD, gap * 0.28);
  }

  /** A figure below 0, as a mean less its deviation may be, stays on the axis. */
  double height(double figure) {
    return bottom - Math.max(0, figure) / top * (bottom - TOP);
  }

  double x(int run) {
    Experiment experiment = results.experiment();
    double scatter = (0.5 + experiment.trialOf(run) * GOLDEN) % 1;
    return columns[experiment.valueOf(run)] + reach() * (2 * scatter - 1);
  }

  double y(int run) {
    return height(measure.of(results.reading(run)));
  }

  /** A value's label, which along a scale is a bare number. */
  String label(int value) {
    Conditions conditions = results.experiment().values().get(value);
    Factor factor = results.experiment().factor();
    return scaled && factor == Factor.SIZE
        ? "" + conditions.field().width()
        : conditions.valueOf(factor);
  }

  /** Whether names are too long to stand side by side. */
  boolean slantsLabels() {
    boolean crowded = false;
    for (int value = 1; value < columns.length; value++) {
      crowded |= !haveRoom(value - 1, value);
    }
    return crowded && !scaled;
  }

  /** As many values as can be labelled without an overlap. */
  List<Integer> labelled() {
    boolean slanted = slantsLabels();
    for (int stride = 1; ; stride++) {
      List<Integer> chosen = new ArrayList<>();
      boolean fits = true;
      // The second of 5, 10, 15 begins the rounder series.
      for (int value = Math.min(stride, columns.length) - 1;
          value < columns.length;
          value += stride) {
        int before = value - stride;
        fits &= before < 0 || (slanted ? stride * gap >= 3 * LETTER : haveRoom(before, value));
        chosen.add(value);
      }
      if (fits) {
        return chosen;
      }
    }
  }

  private boolean haveRoom(int left, int right) {
    return columns[right] - columns[left]
        >= LETTER * (1 + (label(left).length() + label(right).length()) / 2.0);
  }

  /** The finished trial whose point is nearest, or -1 if there is none. */
  int nearest(double x, double y) {
    int nearest = -1;
    double least = Double.MAX_VALUE;
    for (int run = 0; run < results.experiment().runs(); run++) {
      double distance = results.has(run) ? Math.hypot(x(run) - x, y(run) - y) : least;
      if (distance < least) {
        least = distance;
        nearest = run;
      }
    }
    return nearest;
  }

  /** The finished trials from left to right, and each value's from the bottom up. */
  List<Integer> inOrder() {
    List<Integer> all = new ArrayList<>();
    for (int value = 0; value < columns.length; value++) {
      List<Integer> runs = results.runsOf(value);
      runs.sort(
          (one, other) -> measure.of(results.reading(one)) - measure.of(results.reading(other)));
      all.addAll(runs);
    }
    return all;
  }

  /**
   * The trial so many places on in {@link #inOrder}, as far as there are any. From -1, the first.
   */
  int after(int run, int places) {
    List<Integer> order = inOrder();
    int at = run < 0 ? 0 : order.indexOf(run) + places;
    return order.isEmpty() ? -1 : order.get(Math.max(0, Math.min(order.size() - 1, at)));
  }

  /** The trial nearest in height in the next value to the right or, with -1, to the left. */
  int beside(int run, int side) {
    if (run < 0) {
      return after(run, 0);
    }
    int best = run;
    for (int value = results.experiment().valueOf(run) + side;
        best == run && value >= 0 && value < columns.length;
        value += side) {
      for (int other : results.runsOf(value)) {
        if (best == run || Math.abs(y(other) - y(run)) < Math.abs(y(best) - y(run))) {
          best = other;
        }
      }
    }
    return best;
  }
}
