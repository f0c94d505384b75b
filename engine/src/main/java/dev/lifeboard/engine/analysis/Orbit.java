package dev.lifeboard.engine.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every phase of something periodic, and how far it has moved when the first comes round again. */
record Orbit(List<CellList> phases, int dx, int dy) {
  /** The orbit that the first of some consecutive frames is on, if they show it whole. */
  static @Nullable Orbit in(List<CellList> frames, int periodUnit) {
    CellList first = frames.get(0);
    for (int time = periodUnit; first.count() > 0 && time < frames.size(); time += periodUnit) {
      CellList again = frames.get(time);
      if (first.sameShape(again)) {
        return new Orbit(
            new ArrayList<>(frames.subList(0, time)),
            again.left() - first.left(),
            again.top() - first.top());
      }
    }
    return null;
  }

  int period() {
    return phases.size();
  }

  Motion motion() {
    return new Motion(period(), dx, dy);
  }

  CellList first() {
    return phases.get(0);
  }

  /** The cells so many generations after the first phase, or before it. */
  CellList at(int time) {
    int rounds = Math.floorDiv(time, period());
    return phases.get(time - rounds * period()).translated(rounds * dx, rounds * dy);
  }

  Orbit translated(int right, int down) {
    List<CellList> moved = new ArrayList<>();
    for (CellList phase : phases) {
      moved.add(phase.translated(right, down));
    }
    return new Orbit(moved, dx, dy);
  }

  /** The left, top, right and bottom of a box that holds every phase as it travels along. */
  double[] hull() {
    double[] hull = {first().left(), first().top(), first().right(), first().bottom()};
    for (int time = 1; time < period(); time++) {
      CellList phase = phases.get(time);
      double share = (double) time / period();
      hull[0] = Math.min(hull[0], phase.left() - dx * share);
      hull[1] = Math.min(hull[1], phase.top() - dy * share);
      hull[2] = Math.max(hull[2], phase.right() - dx * share);
      hull[3] = Math.max(hull[3], phase.bottom() - dy * share);
    }
    return hull;
  }
}
