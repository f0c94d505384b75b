package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;

/** One still life, oscillator or spaceship where a census found it. */
public final class CensusObject {
  /** Parts with this many times the range empty between them cannot affect each other. */
  private static final double SAFE_GAP = 2;

  private final String apgcode;
  private final Orbit orbit;
  private final double[] hull;
  private final int x;
  private final int y;

  CensusObject(String apgcode, Orbit orbit) {
    this(apgcode, orbit, orbit.hull(), 0, 0);
  }

  private CensusObject(String apgcode, Orbit orbit, double[] hull, int x, int y) {
    this.apgcode = apgcode;
    this.orbit = orbit;
    this.hull = hull;
    this.x = x;
    this.y = y;
  }

  public String apgcode() {
    return apgcode;
  }

  public Motion motion() {
    return orbit.motion();
  }

  /** Its present cells, counted from the census's origin. */
  public Pattern cells() {
    return addTo(new PatternBuilder(), 0).build();
  }

  /** A box around all its phases, counted from the census's origin. */
  public Box outline() {
    int left = (int) Math.round(hull[0]);
    int top = (int) Math.round(hull[1]);
    return Box.of(
        x + left, y + top, (int) Math.round(hull[2]) - left, (int) Math.round(hull[3]) - top);
  }

  CensusObject placedAt(int left, int top) {
    return new CensusObject(apgcode, orbit, hull, left, top);
  }

  CellList listed() {
    return orbit.first().translated(x, y);
  }

  /** The cells that it has so many generations later, or earlier. */
  CellList at(int time) {
    return orbit.at(time).translated(x, y);
  }

  int population() {
    return orbit.first().count();
  }

  /** Adds the cells that it has so many generations later, or earlier. */
  PatternBuilder addTo(PatternBuilder builder, int time) {
    return orbit.at(time).addTo(builder, x, y);
  }

  /** Whether the two, each going its own way from now on, ever come close enough to interact. */
  boolean mayMeet(CensusObject other, int range) {
    double from = 0;
    double until = Double.MAX_VALUE;
    for (int axis = 0; axis < 2; axis++) {
      double apart = axis == 0 ? other.x - x : other.y - y;
      double nearest = apart + other.hull[axis] - hull[axis + 2] - SAFE_GAP * range;
      double farthest = apart + other.hull[axis + 2] - hull[axis] + SAFE_GAP * range;
      double closing = velocity(axis) - other.velocity(axis);
      if (closing != 0) {
        from = Math.max(from, Math.min(nearest / closing, farthest / closing));
        until = Math.min(until, Math.max(nearest / closing, farthest / closing));
      } else if (nearest >= 0 || farthest <= 0) {
        return false;
      }
    }
    return from <= until;
  }

  private double velocity(int axis) {
    return (double) (axis == 0 ? orbit.dx() : orbit.dy()) / orbit.period();
  }
}
