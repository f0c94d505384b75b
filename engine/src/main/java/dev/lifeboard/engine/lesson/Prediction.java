package dev.lifeboard.engine.lesson;

import dev.lifeboard.engine.analysis.CellFate;
import dev.lifeboard.engine.analysis.NextGeneration;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import java.util.ArrayList;
import java.util.List;

/** Checks marks against a board's next generation, cell by cell. */
public final class Prediction {
  private Prediction() {}

  /** A cell that was marked and will not be alive, or the other way round. */
  public record Mistake(int x, int y, boolean marked, CellFate fate) {}

  /** The zone's wrong cells in reading order. There are none if the prediction is right. */
  public static List<Mistake> mistakes(Board board, Box zone, Pattern marks) {
    NextGeneration next = NextGeneration.of(board, zone);
    List<Mistake> mistakes = new ArrayList<>();
    for (int row = 0; row < zone.height().intValue(); row++) {
      for (int column = 0; column < zone.width().intValue(); column++) {
        int x = zone.x().intValue() + column;
        int y = zone.y().intValue() + row;
        CellFate fate = next.fate(column, row);
        boolean marked = marks.stateAt(x, y) != 0;
        if (marked != board.rule().isAlive(fate.nextState())) {
          mistakes.add(new Mistake(x, y, marked, fate));
        }
      }
    }
    return mistakes;
  }
}
