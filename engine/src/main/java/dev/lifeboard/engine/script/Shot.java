package dev.lifeboard.engine.script;

/**
 * Where the camera looks. In a script, what was not given is NaN.
 *
 * @param x cells to the right of the middle of the pattern as it was posted, as y is cells below it
 * @param zoom pixels to a cell
 */
public record Shot(double x, double y, double zoom) {
  static final Shot NONE = new Shot(Double.NaN, Double.NaN, Double.NaN);

  /** With whatever it lacks taken from another. */
  public Shot or(Shot other) {
    return new Shot(
        Double.isNaN(x) ? other.x : x,
        Double.isNaN(y) ? other.y : y,
        Double.isNaN(zoom) ? other.zoom : zoom);
  }

  boolean isGiven() {
    return !Double.isNaN(x) || !Double.isNaN(y) || !Double.isNaN(zoom);
  }

  /** A share of the way to another, from 0 to 1. */
  public Shot towards(Shot to, double share) {
    return new Shot(
        x + (to.x - x) * share, y + (to.y - y) * share, zoom * Math.pow(to.zoom / zoom, share));
  }
}
