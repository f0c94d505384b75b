package dev.lifeboard.engine.script;

/** How many cells each side of the pattern moves in a generation, rightwards or downwards. */
public record Track(double east, double south, double west, double north) {
  static final Track STILL = new Track(0, 0, 0, 0);

  public double dx() {
    return (east + west) / 2;
  }

  public double dy() {
    return (north + south) / 2;
  }

  boolean moves() {
    return east != 0 || south != 0 || west != 0 || north != 0;
  }

  /** Moves a shot along, and widens it as a pattern of this size grows. */
  Shot follow(Shot start, double generation, double width, double height) {
    double size = Math.max(1, Math.max(width, height));
    double grown =
        Math.max(width + (east - west) * generation, height + (south - north) * generation);
    return new Shot(
        start.x() + dx() * generation,
        start.y() + dy() * generation,
        start.zoom() * size / Math.max(size, grown));
  }
}
