package dev.lifeboard.engine.script;

import java.util.List;

/**
 * A label, an arrow or a polygon that is drawn over the cells.
 *
 * @param points x and y in turn, in cells from the top left cell of the pattern as it was posted
 * @param zoom the zoom at which it has its stated size
 * @param pinned whether it stays with the cells, and does not travel with a tracking camera
 */
public record Mark(
    Kind kind, List<Double> points, double zoom, boolean pinned, String text, Style style) {
  /** What is drawn. */
  public enum Kind {
    LABEL,
    ARROW,
    POLYLINE,
    POLYFILL
  }

  /**
   * What the commands before a mark have set.
   *
   * @param colour as CSS spells it, or empty
   * @param size the height of letters or the width of lines, in pixels
   * @param head an arrow's head, as a share of its length
   * @param angle degrees clockwise
   * @param from the first generation at which it shows, as {@code until} is the last
   * @param fade the generations that it takes to appear and to go
   * @param dx cells that it moves in a generation, with {@code dy}
   */
  public record Style(
      String colour,
      double size,
      boolean sizeFixed,
      double head,
      double alpha,
      double angle,
      double from,
      double until,
      double fade,
      double dx,
      double dy) {}

  /** From 0 to 1. It is whole within a factor of two of its own zoom, and gone at four. */
  public double opacity(double generation, double viewZoom) {
    if (generation < style.from || generation > style.until) {
      return 0;
    }
    double nearestEnd = Math.min(generation - style.from, style.until - generation);
    double byTime = style.fade > 0 ? Math.min(1, (nearestEnd + 1) / style.fade) : 1;
    double byZoom = 2 - Math.abs(Math.log(viewZoom / zoom) / Math.log(2));
    return style.alpha * byTime * Math.max(0, Math.min(1, byZoom));
  }

  public boolean isTimed() {
    return Double.isFinite(style.until);
  }

  /** Where one of its points is at a generation. */
  public double x(int point, double generation, Track camera) {
    return points.get(2 * point) + moved(generation, style.dx, camera.dx());
  }

  public double y(int point, double generation, Track camera) {
    return points.get(2 * point + 1) + moved(generation, style.dy, camera.dy());
  }

  private double moved(double generation, double own, double camera) {
    return own * (generation - style.from) + (pinned ? 0 : camera * generation);
  }

  /** A label's text with the figures that {@code #G} and {@code #P} stand for. */
  public String text(String generation, String population) {
    return text.replace("##", "\0")
        .replace("#G", generation)
        .replace("#I", generation)
        .replace("#P", population)
        .replace('\0', '#');
  }
}
