package dev.lifeboard.engine.script;

/** A waypoint while its commands are being read. */
final class WaypointDraft {
  /** LifeViewer's steps a second, unless a script says otherwise. */
  static final double USUAL_RATE = 60;

  double generation;
  double seconds;
  Shot shot = Shot.NONE;
  boolean fits;
  boolean linear;
  double rate;
  double step;
  String caption = "";

  /** It keeps the speed of the one before, unless it has its own. */
  Waypoint build(double speedBefore) {
    double speed =
        rate + step == 0 ? speedBefore : (rate > 0 ? rate : USUAL_RATE) * Math.max(1, step);
    return new Waypoint(generation, seconds, shot, fits, linear, speed, caption);
  }
}
