package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Watches one run on the infinite plane for endless growth. A rhythm in the population suggests a
 * period, the cells must then show a mechanism that repeats, and a run far ahead must show that
 * nothing gets in its way.
 */
final class GrowthDetector {
  private static final int FIRST_ATTEMPT = 64;

  /** Populations beyond this many are not kept, and growth is no longer looked for. */
  private static final int MAX_LOOKS = 1 << 23;

  /** A mechanism that comes back mirrored or turned repeats its population sooner than itself. */
  private static final int[] MULTIPLES = {1, 2, 4, 6};

  private final BoardRunner runner;
  private final CensusTaker censusTaker;
  private final int stride;
  private int[] populations = new int[2 * FIRST_ATTEMPT];
  private int looks;
  private int nextAttempt = FIRST_ATTEMPT;

  /** The run far ahead went wrong here, so there is no use in trying before. */
  private BigInteger disturbed;

  GrowthDetector(BoardRunner runner, CensusTaker censusTaker, Board start, int stride) {
    this.runner = runner;
    this.censusTaker = censusTaker;
    this.stride = stride;
    this.disturbed = start.generation();
  }

  static boolean suits(Board board) {
    return !board.topology().hasEdges()
        && !board.rule().bornFromNothing()
        && board.rule().range() == 1
        && board.rule().geometry() != Geometry.TRIANGULAR;
  }

  /** Call it after every stride. Gives the growth as soon as it is established. */
  @Nullable Growth look(Universe universe, int population, boolean last) {
    if (looks == MAX_LOOKS) {
      return null;
    }
    if (looks == populations.length) {
      populations = Arrays.copyOf(populations, 2 * looks);
    }
    populations[looks++] = population;
    if ((looks < nextAttempt && !last) || universe.generation().compareTo(disturbed) < 0) {
      return null;
    }
    nextAttempt = looks + looks / 4;
    for (int degree = 1; degree <= 2; degree++) {
      int rhythm = rhythm(degree);
      if (rhythm > 0) {
        nextAttempt = 2 * looks;
        return establish(universe.snapshot(), degree, rhythm * stride);
      }
    }
    return null;
  }

  /** The fewest looks over which the population lately rises as a polynomial of a degree, or 0. */
  private int rhythm(int degree) {
    for (int step = 1; ; step++) {
      int from = looks - Math.max(step / 2, looks / 4);
      if (from < (degree + 1) * step) {
        return 0;
      }
      int at = looks - 1;
      while (at >= from && difference(at, step, degree + 1) == 0) {
        at--;
      }
      if (at < from) {
        return difference(looks - 1, step, degree) > 0 ? step : 0;
      }
    }
  }

  private int difference(int at, int step, int order) {
    return order == 0
        ? populations[at]
        : difference(at, step, order - 1) - difference(at - step, step, order - 1);
  }

  private @Nullable Growth establish(Board board, int degree, int rhythm) {
    for (int multiple : MULTIPLES) {
      int span = multiple * rhythm;
      Growth growth =
          degree == 1
              ? LinearGrowth.find(runner, censusTaker, board, span)
              : QuadraticGrowth.find(runner, board, span);
      if (growth != null) {
        return lasts(board, degree, rhythm, growth.slowestApproach()) ? growth : null;
      }
    }
    return null;
  }

  /**
   * Whether the population is exactly as foretold until the slowest parts have had time to cross
   * the pattern four times over.
   */
  private boolean lasts(Board board, int degree, int rhythm, double slowestApproach) {
    Box box = BoardRunner.origin(board);
    double horizon = 4 * box.width().max(box.height()).doubleValue() / slowestApproach / rhythm;
    BigInteger gain = BigInteger.valueOf(difference(looks - 1, rhythm / stride, 1));
    BigInteger rise =
        BigInteger.valueOf(degree == 1 ? 0 : difference(looks - 1, rhythm / stride, 2));
    BoardRunner.LimitedRun run = runner.limitedRun(board);
    for (BigInteger rounds = BigInteger.ONE; ; rounds = rounds.shiftLeft(1)) {
      disturbed = board.generation().add(rounds.multiply(BigInteger.valueOf(rhythm)));
      BigInteger rises = rounds.multiply(rounds.add(BigInteger.ONE)).shiftRight(1);
      BigInteger foretold =
          board.cells().population().add(gain.multiply(rounds)).add(rise.multiply(rises));
      if (!foretold.equals(run.populationAt(disturbed))) {
        return false;
      }
      if (rounds.doubleValue() >= Math.max(8, horizon)) {
        return true;
      }
    }
  }
}
