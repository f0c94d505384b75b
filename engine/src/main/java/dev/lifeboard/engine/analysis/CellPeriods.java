package dev.lifeboard.engine.analysis;

import java.util.Map;
import java.util.TreeMap;

/** The period of each cell that an oscillator or a still life ever occupies. */
public final class CellPeriods {
  private static final int MAX_MAPPED = 512;

  private final PositionIndex places = new PositionIndex();
  private final int[] periods;
  private final int period;
  private final int left;
  private final int top;
  private final int width;
  private final int height;

  CellPeriods(Orbit orbit) {
    period = orbit.period();
    double[] hull = orbit.hull();
    left = (int) hull[0];
    top = (int) hull[1];
    width = (int) hull[2] - left;
    height = (int) hull[3] - top;
    for (CellList phase : orbit.phases()) {
      for (int index = 0; index < phase.count(); index++) {
        places.add(phase.x(index), phase.y(index));
      }
    }
    periods = new int[places.count()];
    for (int shift = period; shift > 0; shift--) {
      if (period % shift == 0) {
        boolean[] changed = changedAfter(orbit, shift);
        for (int place = 0; place < periods.length; place++) {
          periods[place] = changed[place] ? periods[place] : shift;
        }
      }
    }
  }

  private boolean[] changedAfter(Orbit orbit, int generations) {
    boolean[] changed = new boolean[places.count()];
    for (int time = 0; time < period; time++) {
      CellList lost = orbit.phases().get(time).without(orbit.at(time + generations));
      for (int index = 0; index < lost.count(); index++) {
        changed[places.find(lost.x(index), lost.y(index))] = true;
      }
    }
    return changed;
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** Rows of periods, with 0 for a cell that is always empty. None if a side is over 512 cells. */
  public int[][] map() {
    if (Math.max(width, height) > MAX_MAPPED) {
      return new int[0][];
    }
    int[][] rows = new int[height][width];
    for (int place = 0; place < periods.length; place++) {
      rows[places.y(place) - top][places.x(place) - left] = periods[place];
    }
    return rows;
  }

  /** How many cells have each period, the shortest first. */
  public Map<Integer, Integer> counts() {
    Map<Integer, Integer> counts = new TreeMap<>();
    for (int own : periods) {
      counts.merge(own, 1, Integer::sum);
    }
    return counts;
  }

  /** The share of the cells that ever change. */
  public double volatility() {
    return (double) (periods.length - counts().getOrDefault(1, 0)) / periods.length;
  }

  /** The share of the cells that change with the full period. */
  public double strictVolatility() {
    return period == 1 ? 0 : (double) counts().getOrDefault(period, 0) / periods.length;
  }
}
