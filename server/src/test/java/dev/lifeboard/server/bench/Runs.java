package dev.lifeboard.server.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The times of some runs of one kind, in the order in which they were made. */
final class Runs {
  private final List<Double> millis = new ArrayList<>();

  void add(double time) {
    millis.add(time);
  }

  double median() {
    return quantile(millis, 0.5);
  }

  /** The ratio of the medians, and in brackets the quartiles of the ratios turn by turn. */
  String over(Runs others) {
    List<Double> ratios = new ArrayList<>();
    for (int turn = 0; turn < millis.size(); turn++) {
      ratios.add(millis.get(turn) / others.millis.get(turn));
    }
    return String.format(
        Locale.ROOT,
        "%.2f (%.2f–%.2f)",
        median() / others.median(),
        quantile(ratios, 0.25),
        quantile(ratios, 0.75));
  }

  private static double quantile(List<Double> values, double share) {
    List<Double> sorted = values.stream().sorted().toList();
    double place = share * (sorted.size() - 1);
    double below = sorted.get((int) Math.floor(place));
    return below + (sorted.get((int) Math.ceil(place)) - below) * (place % 1);
  }
}
