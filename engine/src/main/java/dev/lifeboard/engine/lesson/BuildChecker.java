package dev.lifeboard.engine.lesson;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.analysis.Identification;
import dev.lifeboard.engine.analysis.Motion;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;

/** Runs a pupil's board to see whether it meets a goal that {@link Goal.Kind#isBuilt}. */
public final class BuildChecker {
  /** A run with more cells than this is given up. */
  public static final int MAX_POPULATION = 200_000;

  /** Twice the longest life that a goal can ask for, and a few seconds at worst. */
  private static final RunLimit LIFETIME = new RunLimit(2 * LessonFormat.MAX_GENERATIONS, 50e6);

  private static final RunLimit PERIOD = new RunLimit(2 * LessonFormat.MAX_PERIOD, 20e6);
  private static final int PERIODS_SHOWN = 4;

  private final UniverseFactory universes;
  private final Analyser analyser;

  public BuildChecker(UniverseFactory universes, Analyser analyser) {
    this.universes = universes;
    this.analyser = analyser;
  }

  /** The board is at generation 0, and the zone is where the pupil could draw. */
  public Verdict check(Goal goal, Board board, Box zone) {
    if (board.cells().isEmpty()) {
      return Verdict.of(false, Message.of("lesson.verdict.empty"));
    }
    return switch (goal.kind()) {
      case STILL_LIFE -> stillLife(goal, board);
      case OSCILLATOR -> oscillator(goal, board);
      case LONG_LIFE -> longLife(goal, board);
      case SHIP -> ship(goal, board, zone);
      case REACH, GUARD, VANISH -> race(goal, board);
      case WATCH, PREDICT, CHOOSE -> throw new IllegalArgumentException(goal.kind().id());
    };
  }

  private Verdict stillLife(Goal goal, Board board) {
    Identification found = identify(board, PERIOD);
    if (found.kind() != Identification.Kind.STILL_LIFE) {
      return refused("changes", found);
    }
    int cells = population(board);
    return Verdict.of(
        cells == goal.cells(),
        Message.of(
            "lesson.verdict." + (cells == goal.cells() ? "still" : "stillOther"),
            cells,
            goal.cells()));
  }

  private Verdict oscillator(Goal goal, Board board) {
    Identification found = identify(board, PERIOD);
    Motion motion = found.motion();
    if (found.kind() != Identification.Kind.OSCILLATOR
        || motion == null
        || motion.period() != goal.period()) {
      return Verdict.of(
          false, Message.of("lesson.verdict.otherPeriod", summary(found), goal.period()));
    }
    return new Verdict(true, summary(found), 0, PERIODS_SHOWN * goal.period());
  }

  private Verdict longLife(Goal goal, Board board) {
    if (population(board) > goal.cells()) {
      return Verdict.of(
          false, Message.of("lesson.verdict.tooMany", population(board), goal.cells()));
    }
    Identification found = identify(board, LIFETIME);
    int life = found.growth() != null ? LIFETIME.generations() : found.generation().intValue();
    if (life < goal.generations()) {
      Message reason =
          Message.of(
              "lesson.verdict.shortLived", summary(found), BigInteger.valueOf(goal.generations()));
      return new Verdict(false, reason, life, 0);
    }
    return new Verdict(true, summary(found), life, life);
  }

  private Verdict ship(Goal goal, Board board, Box zone) {
    Board alone = Board.of(board.rule(), Topology.INFINITE, board.cells().cropped(zone));
    Identification found = identify(alone, PERIOD);
    if (found.kind() != Identification.Kind.SPACESHIP) {
      return refused("noShip", found);
    }
    Verdict flight = race(goal, board);
    Message missed = Message.of("lesson.verdict.missed", summary(found), flight.reason());
    return flight.solved() ? flight : new Verdict(false, missed, 0, flight.generation());
  }

  /** Runs until a live cell is in the target, or for {@code VANISH} until there is none at all. */
  private Verdict race(Goal goal, Board board) {
    boolean vanishing = goal.kind() == Goal.Kind.VANISH;
    boolean wanted = goal.kind() != Goal.Kind.GUARD;
    InteractiveUniverse universe = universes.open(board);
    for (int time = 0; ; time++) {
      if (vanishing ? universe.population().signum() == 0 : isLit(universe, goal.target())) {
        String key = vanishing ? "identify.dies" : "lesson.verdict.reached";
        return new Verdict(wanted, Message.of(key, BigInteger.valueOf(time)), 0, time);
      }
      if (time == goal.generations()) {
        String key = vanishing ? "lesson.verdict.remains" : "lesson.verdict.unreached";
        return new Verdict(!wanted, Message.of(key, BigInteger.valueOf(time)), 0, time);
      }
      if (universe.population().doubleValue() > MAX_POPULATION) {
        return Verdict.of(
            false, Message.of("lesson.verdict.tooLarge", BigInteger.valueOf(MAX_POPULATION)));
      }
      universe.advance(BigInteger.ONE);
    }
  }

  private static boolean isLit(InteractiveUniverse universe, Box target) {
    Raster raster =
        new Raster(
            target.x(), target.y(), 0, target.width().intValue(), target.height().intValue());
    universe.draw(raster);
    for (byte state : raster.samples()) {
      if (state != 0 && universe.rule().isAlive(state & 0xFF)) {
        return true;
      }
    }
    return false;
  }

  private Identification identify(Board board, RunLimit effort) {
    return analyser.identify(board, effort, generations -> {});
  }

  private static Verdict refused(String why, Identification found) {
    return Verdict.of(false, Message.of("lesson.verdict." + why, summary(found)));
  }

  private static Message summary(Identification found) {
    return found.summary(BigInteger.ZERO);
  }

  private static int population(Board board) {
    return board.cells().countedUnder(board.rule()).population().intValue();
  }
}
