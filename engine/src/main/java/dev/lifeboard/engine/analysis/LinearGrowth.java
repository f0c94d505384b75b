package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.analysis.Identification.Kind;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.PatternBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Recognises guns, puffers and rakes in frames that are one span of generations apart. If
 * spaceships flew on and all else stayed, each frame would foretell the next. The cells that it
 * does not foretell are an engine's work, and must be the same every time, in one place or moving
 * steadily.
 */
final class LinearGrowth {
  private static final int FRAMES = 4;
  private static final int MAX_CELLS = 300_000;
  private static final int MAX_ENGINES = 8;

  /** Most objects hold together at 2. Tight streams need less, and loose spaceships more. */
  private static final int[] REACHES = {2, 1, 4, 8, 16};

  /** The fresh cells that one engine puts in the second frame, and how far it moves in a span. */
  private record Engine(CellList cells, int dx, int dy) {
    int pace() {
      return Math.max(Math.abs(dx), Math.abs(dy));
    }
  }

  private final BoardRunner runner;
  private final CensusTaker censusTaker;
  private final Clusters clusters;
  private final Board second;
  private final Box origin;
  private final int span;
  private final List<CellList> frames = new ArrayList<>();

  /** How far the different parts move in a span. */
  private final Set<Motion> paces = new LinkedHashSet<>();

  private LinearGrowth(BoardRunner runner, CensusTaker censusTaker, List<Board> boards, int span) {
    this.runner = runner;
    this.censusTaker = censusTaker;
    this.span = span;
    second = boards.get(1);
    origin = BoardRunner.origin(second);
    clusters = new Clusters(runner, second, span);
    boards.forEach(board -> frames.add(CellList.of(board.cells(), origin)));
  }

  /** The growth of a board whose mechanism repeats after this many generations, or else null. */
  static @Nullable Growth find(BoardRunner runner, CensusTaker censusTaker, Board board, int span) {
    List<Board> boards = new ArrayList<>();
    while (boards.size() < FRAMES) {
      Board next = boards.isEmpty() ? board : runner.after(boards.get(boards.size() - 1), span);
      if (next.cells().isEmpty() || !CellList.canList(next.cells(), MAX_CELLS)) {
        return null;
      }
      boards.add(next);
    }
    LinearGrowth finder = new LinearGrowth(runner, censusTaker, boards, span);
    Growth growth = finder.plainGun();
    for (int at = 0; growth == null && at < REACHES.length && finder.affords(REACHES[at]); at++) {
      growth = finder.growth(REACHES[at]);
    }
    return finder.clusters.gaveUp() ? null : growth;
  }

  /**
   * A gun with nothing else in flight keeps every cell, and gains the spaceships at the heads of
   * its streams. That holds however loose they are, or however close together.
   */
  private @Nullable Growth plainGun() {
    if (frames.get(0).without(frames.get(1)).count() > 0) {
      return null;
    }
    Map<CellList, Integer> heads = new LinkedHashMap<>();
    for (Engine head : engines(frame -> frame)) {
      if (!isSpaceship(head)) {
        return null;
      }
      heads.merge(head.cells.shape(), 1, Integer::sum);
      paces.add(new Motion(span, head.dx, head.dy));
    }
    if (heads.isEmpty()) {
      return null;
    }
    Engine whole = new Engine(frames.get(1), 0, 0);
    int period = Motion.leastPeriod(span, shorter -> repeats(whole.cells, whole, span / shorter));
    List<Census.Tally> output = output(heads, span / period);
    return output.isEmpty()
        ? null
        : new Growth(Kind.GUN, new Motion(period, 0, 0), 1, output, slowestApproach());
  }

  private boolean affords(int reach) {
    return !clusters.gaveUp() && frames.get(0).count() <= 16 * MAX_CELLS / (reach * reach);
  }

  private @Nullable Growth growth(int reach) {
    List<Engine> engines = engines(frame -> foretold(frame, reach));
    if (engines.isEmpty()) {
      return null;
    }
    Engine first = engines.get(0);
    int period = periodOf(first, reach);
    for (Engine engine : engines) {
      if (engine.pace() != first.pace()
          || isSpaceship(engine)
          || periodOf(engine, reach) != period) {
        return null;
      }
      paces.add(new Motion(span, engine.dx, engine.dy));
    }
    int rounds = span / period;
    Motion motion = new Motion(period, first.dx / rounds, first.dy / rounds);
    List<Census.Tally> output = List.of();
    for (int at = 0; at < REACHES.length && output.isEmpty() && affords(REACHES[at]); at++) {
      output = output(gained(REACHES[at]), rounds);
    }
    boolean ships = !output.isEmpty();
    for (Census.Tally tally : output) {
      ships &= tally.example().motion().moves();
    }
    if (!ships && (!motion.moves() || (output.isEmpty() && !leavesOnlyJoinedTrail()))) {
      return null;
    }
    Kind kind = !motion.moves() ? Kind.GUN : ships ? Kind.RAKE : Kind.PUFFER;
    return new Growth(kind, motion, engines.size(), output, slowestApproach());
  }

  /** The engines that account for every fresh cell in every frame, or else none. */
  private List<Engine> engines(UnaryOperator<CellList> foretold) {
    paces.clear();
    paces.add(new Motion(span, 0, 0));
    List<CellList> fresh = new ArrayList<>();
    for (int at = 1; at < FRAMES; at++) {
      fresh.add(frames.get(at).without(foretold.apply(frames.get(at - 1))));
      if (fresh.get(at - 1).count() != fresh.get(0).count()) {
        return List.of();
      }
    }
    List<Engine> engines = new ArrayList<>();
    while (fresh.get(0).count() > 0) {
      int dx = fresh.get(1).x(0) - fresh.get(0).x(0);
      int dy = fresh.get(1).y(0) - fresh.get(0).y(0);
      CellList cells = fresh.get(0);
      for (int at = 1; at < fresh.size(); at++) {
        cells = cells.without(cells.without(fresh.get(at).translated(-at * dx, -at * dy)));
      }
      Engine engine = new Engine(cells, dx, dy);
      if (cells.count() == 0 || engine.pace() > span || engines.size() == MAX_ENGINES) {
        return List.of();
      }
      for (int at = 0; at < fresh.size(); at++) {
        fresh.set(at, fresh.get(at).without(cells.translated(at * dx, at * dy)));
      }
      engines.add(engine);
    }
    return engines;
  }

  private CellList foretold(CellList frame, int reach) {
    PatternBuilder next = new PatternBuilder();
    for (CellList cluster : Clusters.of(frame, reach)) {
      Motion motion = clusters.motionOf(cluster);
      int rounds = motion == null ? 0 : span / motion.period();
      Motion pace =
          new Motion(
              span,
              motion == null ? 0 : rounds * motion.dx(),
              motion == null ? 0 : rounds * motion.dy());
      paces.add(pace);
      cluster.addTo(next, pace.dx(), pace.dy());
    }
    return CellList.of(next.build());
  }

  /** The head of a stream whose spaceships were not told apart looks like a moving engine. */
  private boolean isSpaceship(Engine engine) {
    Board alone = clusters.alone(engine.cells);
    return engine.pace() > 0
        && runner.after(alone, span).cells().equals(alone.cells().translated(engine.dx, engine.dy));
  }

  /** The span also holds the periods of what is made, so the engine's own may be shorter. */
  private int periodOf(Engine engine, int reach) {
    PatternBuilder parts = engine.cells.addTo(new PatternBuilder(), 0, 0);
    if (engine.pace() == 0) {
      // Nothing in a gun is fresh but its newest spaceships, so all that stays counts as the gun.
      for (CellList cluster : Clusters.of(frames.get(1), reach)) {
        Motion motion = clusters.motionOf(cluster);
        if (motion == null || !motion.moves()) {
          cluster.addTo(parts, 0, 0);
        }
      }
    }
    CellList cells = CellList.of(parts.build());
    return Motion.leastPeriod(span, period -> repeats(cells, engine, span / period));
  }

  /** Whether these cells of an engine come back so many times in a span. */
  private boolean repeats(CellList cells, Engine engine, int rounds) {
    boolean repeats = engine.dx % rounds == 0 && engine.dy % rounds == 0;
    Board later = second;
    for (int round = 1; repeats && round < Math.min(3, rounds); round++) {
      later = runner.after(later, span / rounds);
      CellList moved = cells.translated(engine.dx / rounds * round, engine.dy / rounds * round);
      repeats = moved.without(CellList.of(later.cells(), origin)).count() == 0;
    }
    return repeats;
  }

  /** How many more clusters of each shape the second frame has than the first. */
  private Map<CellList, Integer> gained(int reach) {
    Map<CellList, Integer> gained = new LinkedHashMap<>();
    for (int at = 0; at < 2; at++) {
      for (CellList cluster : Clusters.of(frames.get(at), reach)) {
        gained.merge(cluster.shape(), 2 * at - 1, Integer::sum);
      }
    }
    gained.values().removeIf(count -> count == 0);
    return gained;
  }

  /** What is made in each of a span's rounds, or nothing unless it is all periodic objects. */
  private List<Census.Tally> output(Map<CellList, Integer> gained, int rounds) {
    Map<String, Census.Tally> made = new LinkedHashMap<>();
    for (Map.Entry<CellList, Integer> shape : gained.entrySet()) {
      Orbit orbit = shape.getValue() < 0 ? null : clusters.orbitOf(shape.getKey());
      if (orbit == null) {
        return List.of();
      }
      for (CensusObject object : censusTaker.parts(second, orbit)) {
        String sort = object.apgcode() + " " + object.motion().dx() + " " + object.motion().dy();
        made.merge(sort, new Census.Tally(object, shape.getValue()), Census.Tally::plus);
      }
    }
    List<Census.Tally> output = new ArrayList<>();
    for (Census.Tally tally : made.values()) {
      if (tally.count() % rounds != 0) {
        return List.of();
      }
      output.add(new Census.Tally(tally.example(), tally.count() / rounds));
    }
    output.sort(Census.Tally::commonestFirst);
    return output;
  }

  /** Whether some cluster is drawn out longer, and no spaceships come with it. */
  private boolean leavesOnlyJoinedTrail() {
    boolean drawnOut = false;
    for (Map.Entry<CellList, Integer> shape : gained(2).entrySet()) {
      Motion motion = clusters.motionOf(shape.getKey());
      if (motion != null && motion.moves()) {
        return false;
      }
      drawnOut |= shape.getValue() < 0;
    }
    return drawnOut;
  }

  private double slowestApproach() {
    int least = span;
    for (Motion one : paces) {
      for (Motion other : paces) {
        int apart = Math.max(Math.abs(one.dx() - other.dx()), Math.abs(one.dy() - other.dy()));
        least = apart == 0 ? least : Math.min(least, apart);
      }
    }
    return (double) least / span;
  }
}
