package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.Rule;
import java.math.BigInteger;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;

/** The way in to the analyses of a whole board. It works on copies, and serves one thread. */
public final class Analyser {
  /** The most live cells that a census takes on. */
  static final int MAX_COUNTED = 1_000_000;

  /** The longest period that a census of a board with few cells recognises. */
  private static final int LONGEST_PERIOD = 256;

  /** A fuller board is filmed for fewer generations, to keep to about this many cells. */
  private static final int CELLS_FILMED = 60_000;

  /** But not for fewer than the common oscillators need. */
  private static final int USUAL_PERIOD = 30;

  private final BoardRunner runner;

  /** The clock, in milliseconds, steers the choice of algorithm and never a result. */
  public Analyser(UniverseFactory universes, DoubleSupplier clock) {
    this.runner = new BoardRunner(universes, clock);
  }

  /** Runs the board until it knows what it is, reporting now and then how many generations. */
  public Identification identify(Board board, RunLimit effort, IntConsumer progress) {
    return new Identifier(runner, throughMarks(board)).identify(effort, progress);
  }

  /** The objects on the board now, whether or not the rest of it has settled. */
  public Census census(Board marked) {
    Board board = throughMarks(marked);
    CensusTaker.requireSuited(board.rule());
    CensusTaker taker = new CensusTaker(runner, board.rule());
    int most = taker.affordable(MAX_COUNTED);
    if (!CellList.canList(board.cells(), most)) {
      throw new InputException("census.tooLarge", BigInteger.valueOf(most));
    }
    return taker.census(board, filmFor(board), CensusTaker.SHORTEST_FILM);
  }

  /** Without a mark that acts on cells, such as a boundary, the plain rule runs the same. */
  private static Board throughMarks(Board board) {
    Rule rule = board.rule();
    if (rule.hasMarks() && !board.cells().mapped(state -> rule.acts(state) ? 1 : 0).isEmpty()) {
      throw new InputException("marks.act");
    }
    return board.withoutMarks();
  }

  static int filmFor(Board board) {
    int affordable = (int) (CELLS_FILMED / (board.cells().roughPopulation() + 1));
    return Math.max(USUAL_PERIOD, Math.min(LONGEST_PERIOD, affordable));
  }
}
