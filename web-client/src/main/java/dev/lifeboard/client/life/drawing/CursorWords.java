package dev.lifeboard.client.life.drawing;

import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Topology;

/** Tells a screen reader where the keyboard's cursor is, and what is there. */
public final class CursorWords {
  private CursorWords() {}

  public static Message of(BoardCanvas canvas, Cell cell, int states) {
    Topology field = canvas.field();
    Cell counted = cell.moved(-field.left(), -field.top());
    Frame frame = canvas.frame();
    int state = frame == null ? -1 : frame.stateAt(cell);
    String key = state < 0 ? "life.cursor" : state == 0 ? "life.cursor.dead" : "life.cursor.alive";
    return Message.of(
        state > 0 && states > 2 ? "life.cursor.state" : key, counted.x(), counted.y(), state);
  }
}
