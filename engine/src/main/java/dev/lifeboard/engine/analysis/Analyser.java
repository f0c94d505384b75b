package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.Rule;
import java.math.BigInteger;
import java.util.function.IntConsumer;

/** The way in to the analyses of a whole board. It works on copies, and serves one thread. */
public final class Analyser {
  /** The most live cells that a census takes on. */
  static final int MAX_COUNTED = 1_000_000;

  /** The longest period that a census of a board with few cells recognises. */
  private static final int LONGEST_PERIOD = 256;

  /** A fuller board is followed for fewer generations, to keep to about this many cells. */
  private static final int CELLS_LISTED = 60_000;

  /** But not for fewer than the common oscillators need. */
  private static final int USUAL_PERIOD = 30;

  private final BoardRunner runner;

  public Analyser(UniverseFactory universes) {
    this.runner = new BoardRunner(universes);
  }

  /** Runs the board until it knows what it is, reporting now and then how many generations. */
  public Identification identify(Board board, RunLimit effort, IntConsumer progress) {
    // What grows may reach a mark that acts at any time.
    Identification found =
        new Identifier(runner, board.withoutMarks(), !hasActingMarks(board))
            .identify(effort, progress);
    Motion motion = found.motion();
    int settling = found.generation().subtract(board.generation()).intValue();
    requireIdleMarks(board, settling + (motion == null ? 0 : motion.period()));
    return found;
  }

  /** The objects on the board now, whether or not the rest of it has settled. */
  public Census census(Board marked) {
    Board board = marked.withoutMarks();
    CensusTaker.requireSuited(board.rule());
    CensusTaker taker = new CensusTaker(runner, board.rule());
    int most = taker.affordable(MAX_COUNTED);
    if (!CellList.canList(board.cells(), most)) {
      throw new InputException("census.tooLarge", BigInteger.valueOf(most));
    }
    requireIdleMarks(marked, spanFor(board));
    return taker.census(board, spanFor(board), CensusTaker.SHORTEST_SPAN);
  }

  /**
   * What holds for the plain rule holds under marks, unless one such as a boundary comes into play.
   */
  private void requireIdleMarks(Board board, int generations) {
    if (hasActingMarks(board)
        && !runner
            .after(board, generations)
            .withoutMarks()
            .equals(runner.after(board.withoutMarks(), generations))) {
      throw new InputException("marks.act");
    }
  }

  private static boolean hasActingMarks(Board board) {
    Rule rule = board.rule();
    return rule.hasMarks() && !board.cells().mapped(state -> rule.acts(state) ? 1 : 0).isEmpty();
  }

  static int spanFor(Board board) {
    int affordable = (int) (CELLS_LISTED / (board.cells().roughPopulation() + 1));
    return Math.max(USUAL_PERIOD, Math.min(LONGEST_PERIOD, affordable));
  }
}
