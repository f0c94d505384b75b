package dev.lifeboard.engine.experiment;

/**
 * One measure over the trials of one value. With no trials, every figure is 0.
 *
 * @param deviation the sample standard deviation, or 0 for a single trial
 */
public record Spread(int count, double mean, double deviation, int least, int most) {
  static Spread of(int[] figures) {
    double sum = 0;
    int least = figures.length == 0 ? 0 : figures[0];
    int most = least;
    for (int figure : figures) {
      sum += figure;
      least = Math.min(least, figure);
      most = Math.max(most, figure);
    }
    double mean = sum / Math.max(1, figures.length);
    double squares = 0;
    for (int figure : figures) {
      squares += (figure - mean) * (figure - mean);
    }
    return new Spread(
        figures.length, mean, Math.sqrt(squares / Math.max(1, figures.length - 1)), least, most);
  }

  /** A figure to one decimal place, so that the page and the command line round alike. */
  public static double rounded(double figure) {
    return Math.floor(figure * 10 + 0.5) / 10;
  }
}
