package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.analysis.Identification;
import dev.lifeboard.engine.analysis.Motion;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the period of an oscillator, a spaceship or a gun, and a view of it that repeats exactly:
 * one that follows a ship, and that a gun's stream has had time to cross.
 */
final class LoopFinder {
  private static final RunLimit EFFORT = new RunLimit(20_000, 20e6);
  private static final int MOST_CELLS = 200_000;
  private static final int LONGEST_RETURN = 2000;
  private static final int LONGEST_IN_ASH = 30;

  /** A gun is shown with what it makes in at least so many generations, up to so many cells out. */
  private static final int STREAM_GENERATIONS = 60;

  private static final int STREAM_CELLS = 16;

  /** A stream crosses the view within this many generations for each cell of its side. */
  private static final int SLOWEST_CROSSING = 32;

  private static final int MOST_GENERATIONS = 1 << 17;

  private final UniverseFactory universes;
  private final Analyser analyser;
  private final Function<Loop, Box> inSight;

  /** The function gives the cells that the first frame of a loop would show. */
  LoopFinder(UniverseFactory universes, Function<Loop, Box> inSight) {
    this.universes = universes;
    this.analyser = new Analyser(universes);
    this.inSight = inSight;
  }

  /** The loop of a board, or of an area of it; null if none is found with a little effort. */
  @Nullable Loop find(Board board, @Nullable Box area) {
    if (area == null) {
      return loopOf(board, this::settled);
    }
    Region region = Region.of(area, board.rule().geometry());
    Loop own =
        loopOf(
            board.withCells(board.cells().cropped(area)),
            loop ->
                settled(
                    loop.motion().moves() ? loop : new Loop(board, loop.motion(), region, area)));
    // The area may cut through something that repeats only as a whole.
    return own != null
        ? own
        : loopOf(
            board,
            loop ->
                loop.motion().moves()
                    ? null
                    : settled(new Loop(loop.start(), loop.motion(), region, area)));
  }

  /** Offers the loops that a board may have to a check, which gives one that holds or null. */
  private @Nullable Loop loopOf(Board board, Function<Loop, @Nullable Loop> check) {
    Loop loop = identified(board);
    Loop checked = loop == null ? null : check.apply(loop);
    if (checked != null || !board.topology().isFinite() || !isClearOfEdges(board)) {
      return checked;
    }
    // Between edges that join, a gun is sooner or later wrecked by what it makes.
    Loop free = identified(board.withTopology(Topology.INFINITE));
    return free != null && grows(free) ? check.apply(free) : null;
  }

  boolean grows(Loop loop) {
    return after(loop.start(), 8 * loop.motion().period()).cells().roughPopulation()
        > loop.start().cells().roughPopulation();
  }

  private @Nullable Loop identified(Board board) {
    if (board.cells().isEmpty() || board.cells().roughPopulation() > MOST_CELLS) {
      return null;
    }
    Identification found = identify(board);
    Motion motion = found == null ? null : found.motion();
    int settling = found == null ? 0 : found.generation().subtract(board.generation()).intValue();
    if (found == null || motion == null || (settling > 0 && !startsUp(board, settling, motion))) {
      // A machine on a finite field is tried on the plane next, and a soup is not worth the time.
      int period = found != null && board.topology().isFinite() ? 0 : likeliestPeriod(board);
      Motion still = new Motion(period, 0, 0);
      return period == 0
          ? null
          : new Loop(board, still, regionOf(board, still, /* grows= */ true), null);
    }
    if (found.kind() == Identification.Kind.QUADRATIC
        || found.escaping() > 0
        || motion.period() > EFFORT.generations()) {
      return null;
    }
    Board running =
        settling == 0 ? board : after(board, settling + Math.floorMod(-settling, motion.period()));
    Board start = motion.moves() && board.topology().isFinite() ? lifted(running, motion) : running;
    return new Loop(start, motion, regionOf(start, motion, found.growth() != null), null);
  }

  /** Whether a board that settles is a machine starting up, and not a reaction that leaves ash. */
  private static boolean startsUp(Board board, int settling, Motion motion) {
    int period = motion.period();
    // Between edges that join, a stray glider gives any ash a long period.
    return (period > 2 && settling <= Math.min(period, LONGEST_IN_ASH))
        || (period > LONGEST_IN_ASH
            && (!board.topology().hasEdges() || board.topology().kind() == Topology.Kind.WALL));
  }

  /** Null if the board's marks act on its cells. */
  private @Nullable Identification identify(Board board) {
    try {
      return analyser.identify(board, EFFORT, generations -> {});
    } catch (InputException cannotTell) {
      return null;
    }
  }

  /**
   * The time at which the most of a board's cells are back, if nearly all of those that change are,
   * or else 0. That is the period of a machine whose streams have yet to fill, under any rule.
   */
  private int likeliestPeriod(Board board) {
    Universe universe = universes.open(board);
    Pattern first = board.cells().countedUnder(board.rule());
    int stride = board.background().period();
    int likeliest = 0;
    double fewest = 1;
    double work = 0;
    for (int time = stride;
        time <= LONGEST_RETURN && work < EFFORT.work() && fewest > 0;
        time += stride) {
      universe.advance(BigInteger.valueOf(stride));
      Pattern now = universe.snapshot().cells().countedUnder(board.rule());
      double missing = first.minus(now).roughPopulation();
      if (time == stride) {
        fewest = missing / 10;
      } else if (missing < (likeliest > 0 && time % likeliest == 0 ? 0 : fewest)) {
        likeliest = time;
        fewest = missing;
      }
      work += now.roughPopulation();
    }
    return likeliest;
  }

  /** A ship on the plane, once it has flown clear of the edges that it lay across. */
  private Board lifted(Board board, Motion motion) {
    Topology field = board.topology();
    Board clear = board;
    for (int lap = 0;
        lap < Math.min(64, field.width() + field.height()) && !isClearOfEdges(clear);
        lap++) {
      clear = after(clear, motion.period());
    }
    return clear.withTopology(Topology.INFINITE);
  }

  private static boolean isClearOfEdges(Board board) {
    Box cells = board.cells().countedUnder(board.rule()).bounds();
    return cells != null
        && board.rule().geometry() != Geometry.TRIANGULAR
        && !board.rule().bornFromNothing()
        && (cells.width().intValue() < board.topology().width()
            && cells.height().intValue() < board.topology().height());
  }

  /** All that the cells reach in a period, as one who keeps up with them sees it. */
  private Region regionOf(Board board, Motion motion, boolean grows) {
    Region first = Region.showing(motion.moves() ? board.withoutMarks() : board);
    if (board.topology().isFinite()) {
      return first;
    }
    Universe universe = universes.open(motion.moves() ? board.withoutMarks() : board);
    Region reach = first;
    for (int time = 1; time <= Math.max(motion.period(), grows ? STREAM_GENERATIONS : 0); time++) {
      universe.advance(BigInteger.ONE);
      Region now = Region.around(universe);
      reach = reach.union(now == null ? null : now.moved(motion, BigInteger.valueOf(-time)));
    }
    return (grows ? reach.within(first.grown(STREAM_CELLS, STREAM_CELLS)) : reach)
        .padded(board.topology());
  }

  /** Runs on by whole periods until what is in sight repeats, or gives null if it will not. */
  private @Nullable Loop settled(Loop loop) {
    BigInteger period = BigInteger.valueOf(loop.motion().period());
    Box sight = inSight.apply(loop);
    double patience =
        Math.min(
            MOST_GENERATIONS, SLOWEST_CROSSING * sight.width().max(sight.height()).doubleValue());
    Universe universe = universes.open(loop.start());
    for (int laps = 0; laps <= 8 || laps * period.doubleValue() <= patience; laps += 2 + laps / 2) {
      BigInteger elapsed = period.multiply(BigInteger.valueOf(laps));
      universe.advance(loop.start().generation().add(elapsed).subtract(universe.generation()));
      Board start = universe.snapshot();
      if (start.cells().roughPopulation() > 10 * MOST_CELLS) {
        return null;
      }
      Pattern seen = seen(start, sight, loop.motion(), laps);
      boolean repeats = !seen.isEmpty();
      for (int more = 1; more <= 2 && repeats; more++) {
        universe.advance(period);
        repeats = seen.equals(seen(universe.snapshot(), sight, loop.motion(), laps + more));
      }
      if (repeats) {
        // What has lost cells has had a reaction, which a film of what is left would miss.
        boolean spent =
            !loop.motion().moves() && counted(start, sight) < counted(loop.start(), sight);
        return spent ? null : loop.from(start, elapsed);
      }
    }
    return null;
  }

  private static double counted(Board board, Box sight) {
    return board.cells().cropped(sight).countedUnder(board.rule()).roughPopulation();
  }

  private static Pattern seen(Board board, Box sight, Motion motion, int laps) {
    return board.cells().translated(-laps * motion.dx(), -laps * motion.dy()).cropped(sight);
  }

  private Board after(Board board, int generations) {
    Universe universe = universes.open(board);
    universe.advance(BigInteger.valueOf(generations));
    return universe.snapshot();
  }
}
