package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Cuts frames into clusters of nearby cells, and finds how each would repeat if it were alone. */
final class Clusters {
  private static final int LARGEST_TRIED = 5000;

  /** The most cells, summed over the generations of every trial. */
  private static final double MAX_WORK = 20e6;

  private static final Motion NONE = new Motion(0, 0, 0);

  private final BoardRunner runner;
  private final Board board;
  private final int span;
  private final Map<CellList, Motion> known = new HashMap<>();
  private double work;

  /** Only periods that divide the span are looked for, under the board's rule. */
  Clusters(BoardRunner runner, Board board, int span) {
    this.runner = runner;
    this.board = board;
    this.span = span;
  }

  /** Cells that are at most so many king's moves apart are in one cluster. */
  static List<CellList> of(CellList frame, int reach) {
    UnionFind groups = new UnionFind(frame.count());
    PositionIndex.of(frame).joinWithin(reach, groups, 0);
    List<CellList> clusters = new ArrayList<>();
    groups.split(List.of(frame), (time, index) -> index).forEach(clusters::addAll);
    return clusters;
  }

  Board alone(CellList cluster) {
    return board.withCells(cluster.toPattern());
  }

  /** How a cluster repeats by itself, or null if it does not. */
  @Nullable Motion motionOf(CellList cluster) {
    Motion motion =
        cluster.count() > LARGEST_TRIED ? NONE : known.computeIfAbsent(cluster.shape(), this::run);
    return motion.period() == 0 ? null : motion;
  }

  /** Every phase of a cluster by itself, or null if it does not repeat or they are too many. */
  @Nullable Orbit orbitOf(CellList cluster) {
    Motion motion = motionOf(cluster);
    return motion == null
        ? null
        : Orbit.in(runner.frames(alone(cluster), motion.period(), Apgcodes.MAX_CELLS), 1);
  }

  /** Whether so much was tried that some clusters went without a trial. */
  boolean gaveUp() {
    return work > MAX_WORK;
  }

  private Motion run(CellList shape) {
    if (gaveUp()) {
      return NONE;
    }
    RepeatDetector start = new RepeatDetector(alone(shape));
    InteractiveUniverse universe = runner.open(start.board());
    int reached = 0;
    for (int time = 1; time <= span; time++) {
      if (span % time == 0) {
        runner.advance(universe, time - reached);
        work += (double) (time - reached) * shape.count();
        reached = time;
        Motion motion = start.seenIn(universe, universe.population());
        int population = universe.population().intValue();
        if (motion != null || population == 0 || population > 4 * shape.count() + 40) {
          return motion == null ? NONE : motion;
        }
      }
    }
    return NONE;
  }
}
