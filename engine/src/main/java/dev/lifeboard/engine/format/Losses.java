package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Geometry;
import java.util.ArrayList;
import java.util.List;

/** Lists what a board loses in a format that says little more than which cells are alive. */
final class Losses {
  private Losses() {}

  /** What would make the board run otherwise, in a list that may be added to. */
  static List<Message> ofStatesAndPhase(Board board) {
    List<Message> changes = new ArrayList<>();
    if (board.cells().hasHigherStates()) {
      changes.add(Message.of("format.changes.states"));
    }
    if (!board.rule().definition().isEmpty()) {
      changes.add(Message.of("table.changes.definition", board.rule()));
    }
    // The background is alive at odd generations, and the file starts at 0.
    if (board.background() == Background.BLINKING && board.generation().testBit(0)) {
      changes.add(Message.of("format.changes.phase"));
    }
    return changes;
  }

  /** Likewise, in a format that may not keep the cells' position. */
  static List<Message> ofStatesPhaseAndPlace(Board board, boolean keepsPlace) {
    List<Message> changes = ofStatesAndPhase(board);
    if (!keepsPlace && board.rule().geometry() == Geometry.TRIANGULAR) {
      changes.add(Message.of("range.changes.triangles"));
    }
    return changes;
  }

  /**
   * What is lost without changing the run, in a list that may be added to.
   *
   * @param moves whether the cells would open somewhere else
   */
  static List<Message> of(PatternFile file, boolean moves, boolean keepsWords) {
    List<Message> losses = new ArrayList<>();
    if (moves) {
      losses.add(Message.of("format.loses.position"));
    }
    if (file.board().generation().signum() != 0) {
      losses.add(Message.of("format.loses.generation", file.board().generation()));
    }
    if (!keepsWords && file.hasWords()) {
      losses.add(Message.of("format.loses.words"));
    }
    return losses;
  }
}
