package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.PollBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs copies of boards for the analyses, each run to its end. */
final class BoardRunner {
  private final UniverseFactory universes;

  BoardRunner(UniverseFactory universes) {
    this.universes = universes;
  }

  /** Where a board's listed cells are counted from: a finite field, or else the cells' bounds. */
  static Box origin(Board board) {
    Box extent = board.extent();
    return extent == null ? Box.of(board.topology()) : extent;
  }

  InteractiveUniverse open(Board board) {
    return universes.open(board);
  }

  InteractiveUniverse advance(InteractiveUniverse universe, int generations) {
    universe.advance(generations);
    return universe;
  }

  Board after(Board board, int generations) {
    return generations == 0 ? board : advance(open(board), generations).snapshot();
  }

  LimitedRun limitedRun(Board board) {
    return new LimitedRun(open(board));
  }

  /** A run that may go very far, and gives up after a fixed amount of work. */
  static final class LimitedRun {
    private static final int MAX_POLLS = 10_000;

    private final InteractiveUniverse universe;
    private final Budget budget = new PollBudget(MAX_POLLS);

    private LimitedRun(InteractiveUniverse universe) {
      this.universe = universe;
    }

    /** Null if it takes too much work or memory to get there. */
    @Nullable BigInteger populationAt(BigInteger generation) {
      try {
        while (!universe.generation().equals(generation)) {
          if (budget.spent()) {
            return null;
          }
          universe.advance(generation.subtract(universe.generation()), budget);
        }
        return universe.population();
      } catch (InputException outOfMemory) {
        return null;
      }
    }
  }

  /** This generation and so many more, or as many as have no more than so many cells in all. */
  List<CellList> frames(Board board, int generations, int mostCells) {
    Box origin = origin(board);
    InteractiveUniverse universe = open(board);
    List<CellList> frames = new ArrayList<>();
    frames.add(CellList.of(board.cells(), origin));
    double cells = frames.get(0).count();
    while (frames.size() <= generations) {
      Board next = advance(universe, 1).snapshot();
      cells += next.cells().roughPopulation();
      if (cells > mostCells) {
        break;
      }
      frames.add(CellList.of(next.cells(), origin));
    }
    return frames;
  }

  /** The first board of a run to pass a test that holds from then on, and after so many steps. */
  Board firstThat(Predicate<Board> holds, Board start, int generations) {
    if (holds.test(start)) {
      return start;
    }
    Board failing = start;
    int distance = generations;
    while (distance > 1) {
      Board middle = after(failing, distance / 2);
      if (holds.test(middle)) {
        distance /= 2;
      } else {
        failing = middle;
        distance -= distance / 2;
      }
    }
    return after(failing, 1);
  }
}
