package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.util.ArrayList;
import java.util.List;

/** Lists what a board loses in a format that says only which cells are alive. */
final class Losses {
  private Losses() {}

  /**
   * A list that may be added to.
   *
   * @param walled whether the format opens on a walled field, and not on the infinite plane
   * @param moves whether the cells would open somewhere else
   */
  static List<Message> ofBareCells(Board board, boolean walled, boolean moves) {
    List<Message> losses = new ArrayList<>();
    if (!board.rule().equals(Rule.LIFE)) {
      losses.add(Message.of("format.loses.rule", board.rule()));
    }
    if (board.topology().kind() != (walled ? Topology.Kind.WALL : Topology.Kind.INFINITE)) {
      losses.add(Message.of(walled ? "format.loses.edges" : "format.loses.grid"));
    }
    if (moves) {
      losses.add(Message.of("format.loses.position"));
    }
    if (board.generation().signum() != 0) {
      losses.add(Message.of("format.loses.generation", board.generation()));
    }
    if (board.cells().root().planes() > 1) {
      losses.add(Message.of("format.loses.states"));
    }
    return losses;
  }
}
