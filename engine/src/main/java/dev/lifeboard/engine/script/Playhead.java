package dev.lifeboard.engine.script;

import java.util.List;

/**
 * Keeps the place in a script as its board runs: the generation, and the time spent in pauses
 * there. Its caller tells it what the board does and how much time passes.
 */
public final class Playhead {
  /** A shorter loop could flash. */
  private static final double SHORTEST_LOOP_SECONDS = 0.5;

  private final Script script;
  private double generation = -1;
  private double waited;
  private double sinceLoop;

  /** Whether play has brought the board here, so that a stop or a loop is owed. */
  private boolean arrived;

  /** What the board is to do now. */
  public enum Cue {
    NONE,
    STOP,
    LOOP
  }

  /** The waypoint that is being approached or was last reached, and the view on the way. */
  public record Moment(Waypoint waypoint, Shot shot, String caption) {}

  public Playhead(Script script) {
    this.script = script;
  }

  /** Hears where the board is, this many seconds after the last call. */
  public Cue advance(double now, boolean playing, double seconds) {
    if (now != generation) {
      arrived = playing && generation >= 0;
      generation = now;
      waited = 0;
    } else if (playing) {
      waited += seconds;
    }
    sinceLoop += seconds;
    if (!playing || !arrived || waited < pause()) {
      return Cue.NONE;
    }
    if (now == script.loop() && sinceLoop >= SHORTEST_LOOP_SECONDS) {
      arrived = false;
      sinceLoop = 0;
      return Cue.LOOP;
    }
    if (now == script.stop() && now != script.loop()) {
      arrived = false;
      return Cue.STOP;
    }
    return Cue.NONE;
  }

  /** Whether play must stay at this generation for now. */
  private boolean isWaiting() {
    return waited < pause()
        || (arrived && (generation == script.loop() || generation == script.stop()));
  }

  /** The generation that play must not pass before this has heard of it, or infinity. */
  public double limit() {
    double limit = Math.min(ifAhead(script.stop()), ifAhead(script.loop()));
    for (Waypoint waypoint : script.waypoints()) {
      limit = waypoint.seconds() > 0 ? Math.min(limit, ifAhead(waypoint.generation())) : limit;
    }
    return isWaiting() ? generation : limit;
  }

  private double ifAhead(double other) {
    return other > generation ? other : Double.POSITIVE_INFINITY;
  }

  private double pause() {
    double seconds = 0;
    for (Waypoint waypoint : script.waypoints()) {
      seconds += waypoint.generation() == generation ? waypoint.seconds() : 0;
    }
    return seconds;
  }

  /** The generations a second at which to leave this generation, or 0 if the script gives none. */
  public double speed() {
    for (Waypoint waypoint : script.waypoints()) {
      if (waypoint.generation() > generation) {
        return waypoint.speed();
      }
    }
    return script.waypoints().get(script.waypoints().size() - 1).speed();
  }

  /**
   * The view now, for a pattern that was posted at this size.
   *
   * @param fitted supplies whatever the script leaves out
   * @param cuts whether the camera goes to each waypoint at once, for those who want less motion
   */
  public Moment moment(Shot fitted, double width, double height, boolean cuts) {
    List<Waypoint> all = script.waypoints();
    Waypoint reached = all.get(0);
    Shot shot = reached.shot().or(fitted);
    double left = waited;
    for (Waypoint next : all.subList(1, all.size())) {
      double share = 1;
      if (next.generation() > generation) {
        share = (generation - reached.generation()) / (next.generation() - reached.generation());
      } else if (next.generation() == generation && next.seconds() > 0) {
        share = left / next.seconds();
        left -= next.seconds();
      }
      if (share <= 0) {
        return new Moment(reached, shot, reached.caption());
      }
      Shot target = next.shot().or(shot);
      if (share < 1) {
        double eased = next.linear() ? share : share * share * (3 - 2 * share);
        return new Moment(next, cuts ? target : shot.towards(target, eased), next.caption());
      }
      reached = next;
      shot = target;
    }
    boolean over = all.size() > 1 && generation > reached.generation();
    return new Moment(
        reached,
        script.track().follow(shot, generation, width, height),
        over ? "" : reached.caption());
  }
}
