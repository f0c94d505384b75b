package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.universe.Universe;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Watches one run on the infinite plane for the moment when it has become objects that will never
 * meet again. A population that repeats is the cheap sign; a census is the proof.
 */
final class AshDetector {
  /** Generations between looks: a multiple of the commonest periods. */
  static final int STRIDE = 24;

  /** The longest rhythm in the population that is noticed, in looks. */
  private static final int LONGEST_RHYTHM = 1024;

  private static final int LONGEST_SPAN = 1024;

  private final CensusTaker censusTaker;
  private int[] populations = new int[128];

  /** For each distance in looks, how many looks in a row have matched the one that far back. */
  private int[] streaks = new int[128];

  private int looks;
  private int nextAttempt;
  private int span = CensusTaker.SHORTEST_SPAN;

  AshDetector(CensusTaker censusTaker) {
    this.censusTaker = censusTaker;
  }

  /** Call it every {@link #STRIDE} generations. Gives the final census as soon as there is one. */
  @Nullable Census look(Universe universe, int population) {
    if (!repeats(population)) {
      span = CensusTaker.SHORTEST_SPAN;
      return null;
    }
    if (looks < nextAttempt) {
      return null;
    }
    nextAttempt = looks + 3 + looks / 8;
    Board board = universe.snapshot();
    if (!CellList.canList(
        board.cells(), censusTaker.affordable(CensusTaker.MAX_CELLS / (span + 1)))) {
      return null;
    }
    Census census = censusTaker.census(board, span, span);
    boolean provable = census.activeCells() == 0;
    boolean apart = provable;
    for (CensusObject ship : census.objects()) {
      for (int at = 0; provable && ship.motion().moves() && at < census.objects().size(); at++) {
        CensusObject other = census.objects().get(at);
        if (other != ship && ship.mayMeet(other, board.rule().range())) {
          // Ships that keep pace are safe once they have been seen in every pair of phases.
          int common = Motion.commonPeriod(ship.motion().period(), other.motion().period());
          boolean convoy = ship.motion().keepsPaceWith(other.motion());
          apart &= convoy;
          provable = !convoy || common <= span;
        }
      }
    }
    if (!provable) {
      span = Math.min(LONGEST_SPAN, 2 * span);
    }
    return provable && apart ? census : null;
  }

  private boolean repeats(int population) {
    if (looks == populations.length) {
      populations = Arrays.copyOf(populations, 2 * looks);
      streaks = Arrays.copyOf(streaks, 2 * looks);
    }
    populations[looks] = population;
    boolean repeats = false;
    for (int back = Math.min(looks, LONGEST_RHYTHM); back > 0; back--) {
      streaks[back] = populations[looks - back] == population ? streaks[back] + 1 : 0;
      repeats |= streaks[back] >= back + 2;
    }
    looks++;
    return repeats;
  }
}
