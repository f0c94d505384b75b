package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.analysis.Identification.Kind;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one board until it dies, repeats or falls apart into objects, then searches back for the
 * exact generation at which it did. It also stops at a mechanism that grows for ever.
 */
final class Identifier {
  /** Two generations at a time is what the tiled plane is quick at. */
  private static final int STRIDE = 2;

  private static final int REPORT_EVERY = 64;

  /** The most cells, and the longest period, of an object that is lifted off a finite field. */
  private static final int MAX_LIFTED = 20_000;

  private static final int LONGEST_LIFTED = 2048;

  /** Nothing larger has a name. */
  private static final int MAX_NAMED = 2000;

  private final BoardRunner runner;
  private final CensusTaker censusTaker;
  private final Board start;
  private final @Nullable GrowthDetector growing;

  Identifier(BoardRunner runner, Board start, boolean mayGrow) {
    this.runner = runner;
    this.censusTaker = new CensusTaker(runner, start.rule());
    this.start = start;
    this.growing =
        mayGrow && GrowthDetector.suits(start)
            ? new GrowthDetector(runner, censusTaker, start, STRIDE)
            : null;
  }

  Identification identify(RunLimit effort, IntConsumer progress) {
    Identification alone = start.topology().hasEdges() ? asOnThePlane() : null;
    return alone != null ? alone : run(effort, progress);
  }

  /** What makes a glider on a torus a glider: it is periodic with no help from the edges. */
  private @Nullable Identification asOnThePlane() {
    if (start.rule().bornFromNothing()
        || start.rule().geometry() == Geometry.TRIANGULAR
        || start.cells().isEmpty()
        || !CellList.canList(start.cells(), MAX_LIFTED)) {
      return null;
    }
    FieldUnwrapper unwrapper = new FieldUnwrapper(start);
    Box origin = BoardRunner.origin(start);
    CellList cells = unwrapper.lifted(CellList.of(start.cells(), origin));
    Board lifted = start.withTopology(Topology.INFINITE).withCells(cells.toPattern());
    InteractiveUniverse universe = runner.open(lifted);
    CellList now = cells;
    double work = 0;
    for (int time = 1; time <= LONGEST_LIFTED && unwrapper.leaveRoomFor(now); time++) {
      Pattern next = runner.advance(universe, 1).snapshot().cells();
      now = CellList.of(next);
      work += now.count();
      if (now.count() == 0 || work > CensusTaker.MAX_CELLS) {
        return null;
      }
      if (now.sameShape(cells) && unwrapper.leaveRoomFor(now)) {
        Motion motion = new Motion(time, now.left() - cells.left(), now.top() - cells.top());
        return motion.moves() && !unwrapper.letShipThrough(start.rule(), motion)
            ? null
            : periodic(lifted, motion);
      }
    }
    return null;
  }

  private Identification run(RunLimit effort, IntConsumer progress) {
    InteractiveUniverse universe = runner.open(start);
    RepeatDetector first = new RepeatDetector(start);
    RepeatDetector latest = first;
    AshDetector settling = new AshDetector(censusTaker);
    double work = 0;
    int time = 0;
    while (time < effort.generations() && work < effort.work()) {
      BigInteger population = runner.advance(universe, STRIDE).population();
      time += STRIDE;
      work += STRIDE * RunLimit.costOfGeneration(start, population.doubleValue());
      if (population.signum() == 0
          && !(start.rule().bornFromNothing() && start.topology().isFinite())) {
        return dead(time);
      }
      Motion seen = first.seenIn(universe, population);
      if (seen != null) {
        return periodic(start, first.shortened(seen, runner));
      }
      seen = time == STRIDE ? null : latest.seenIn(universe, population);
      if (seen != null) {
        return cycling(latest.shortened(seen, runner), time);
      }
      if (Integer.bitCount(time) == 1) {
        latest = new RepeatDetector(universe.snapshot());
      }
      if (time % AshDetector.STRIDE == 0 && !start.topology().hasEdges()) {
        Census ash = settling.look(universe, population.intValue());
        if (ash != null) {
          return scattered(ash, time);
        }
      }
      boolean last = time >= effort.generations() || work >= effort.work();
      Growth growth = growing == null ? null : growing.look(universe, population.intValue(), last);
      if (growth != null) {
        return new Identification(
            growth.kind(),
            growth.motion(),
            start.generation(),
            null,
            key(),
            List.of(),
            growth,
            null);
      }
      if (time % REPORT_EVERY == 0) {
        progress.accept(time);
      }
    }
    return fate(Kind.UNKNOWN, null, universe.generation(), List.of());
  }

  private Identification dead(int time) {
    Board empty = runner.firstThat(board -> board.cells().isEmpty(), start, time);
    return fate(Kind.DIES, null, empty.generation(), List.of());
  }

  private Identification periodic(Board board, Motion motion) {
    String apgcode = null;
    Measures measures = null;
    if (!board.topology().hasEdges() && board.rule().geometry() != Geometry.TRIANGULAR) {
      Orbit orbit =
          CellList.canList(board.cells(), Apgcodes.MAX_CELLS)
                  && motion.period() <= Apgcodes.MAX_CELLS
              ? Orbit.in(
                  runner.frames(board, motion.period(), 2 * Apgcodes.MAX_CELLS), motion.period())
              : null;
      apgcode =
          orbit == null
              ? Apgcodes.oversized(motion, board.cells().population().toString())
              : censusTaker.apgcode(board, orbit);
      if (orbit != null && !board.rule().bornFromNothing()) {
        measures = Measures.of(board.rule(), orbit, censusTaker.apgcodes());
      }
    }
    return new Identification(
        Kind.of(motion),
        motion,
        start.generation(),
        apgcode,
        apgcode == null ? "" : apgcode,
        parts(motion),
        null,
        measures);
  }

  /** The board as a whole has entered a cycle. */
  private Identification cycling(Motion motion, int time) {
    Board settled =
        runner.firstThat(
            board -> new RepeatDetector(board).seenAfter(motion.period(), runner) != null,
            start,
            time);
    Census ash = censusOf(settled, motion);
    List<Census.Tally> remains = ash == null ? new ArrayList<>() : ash.tallies();
    if (!settled.topology().hasEdges()) {
      // A spaceship that does not keep up with the whole is on its way within a machine.
      remains.removeIf(
          tally ->
              tally.example().motion().moves() && !tally.example().motion().keepsPaceWith(motion));
    }
    return fate(Kind.SETTLES, motion, settled.generation(), remains);
  }

  private @Nullable Census censusOf(Board settled, Motion motion) {
    if (!CellList.canList(settled.cells(), censusTaker.affordable(Analyser.MAX_COUNTED))) {
      return null;
    }
    int span =
        Math.min(Analyser.spanFor(settled), Math.max(CensusTaker.SHORTEST_SPAN, motion.period()));
    return censusTaker.census(settled, span, CensusTaker.SHORTEST_SPAN);
  }

  /** The objects of a board that repeats, if it is several and nothing else. */
  private List<Census.Tally> parts(Motion motion) {
    Census ash = start.cells().isEmpty() ? null : censusOf(start, motion);
    return ash != null && ash.objects().size() > 1 && ash.activeCells() == 0
        ? ash.tallies()
        : List.of();
  }

  /** It settled when it first became what its final objects, traced backwards, would have been. */
  private Identification scattered(Census ash, int time) {
    BigInteger counted = start.generation().add(BigInteger.valueOf(time));
    Board settled =
        runner.firstThat(
            board ->
                board.cells().equals(traced(ash, board.generation().subtract(counted).intValue())),
            start,
            time);
    Motion leader = ash.objects().get(0).motion();
    boolean together = true;
    int period = 1;
    int periodOfRest = 1;
    for (CensusObject object : ash.objects()) {
      Motion motion = object.motion();
      together &= motion.keepsPaceWith(leader);
      period = Motion.commonPeriod(period, motion.period());
      periodOfRest = Motion.commonPeriod(periodOfRest, motion.moves() ? 1 : motion.period());
    }
    int rounds = period / leader.period();
    Motion motion =
        together
            ? new Motion(period, leader.dx() * rounds, leader.dy() * rounds)
            : new Motion(periodOfRest, 0, 0);
    return together && period > 0 && settled.generation().equals(start.generation())
        ? periodic(start, motion)
        : fate(
            Kind.SETTLES, motion.period() > 0 ? motion : null, settled.generation(), ash.tallies());
  }

  private static Pattern traced(Census ash, int time) {
    PatternBuilder cells = new PatternBuilder();
    for (CensusObject object : ash.objects()) {
      object.addTo(cells, time);
    }
    return cells.build().translated(ash.origin().x(), ash.origin().y());
  }

  private Identification fate(
      Kind kind, @Nullable Motion motion, BigInteger generation, List<Census.Tally> remains) {
    return new Identification(kind, motion, generation, null, key(), remains, null, null);
  }

  private String key() {
    String key = "";
    if (!start.cells().isEmpty() && CellList.canList(start.cells(), MAX_NAMED)) {
      Box origin = BoardRunner.origin(start);
      CellList cells = new FieldUnwrapper(start).lifted(CellList.of(start.cells(), origin));
      key = start.rule() + " " + censusTaker.apgcodes().layout(List.of(cells));
    }
    return key;
  }
}
