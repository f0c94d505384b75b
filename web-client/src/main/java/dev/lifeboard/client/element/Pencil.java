package dev.lifeboard.client.element;

import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Gesture;
import dev.lifeboard.client.canvas.Pointer;
import dev.lifeboard.client.canvas.Stroke;
import dev.lifeboard.client.canvas.StrokeTool;
import dev.lifeboard.client.canvas.Tool;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;

/** Draws on an editable board. A stroke that begins on a live cell erases. */
final class Pencil implements Tool, StrokeTool.Surface {
  private final Runner runner;
  private final Notices notices;

  Pencil(Runner runner, Notices notices) {
    this.runner = runner;
    this.notices = notices;
  }

  @Override
  public @Nullable Gesture begin(Pointer pointer) {
    return new StrokeTool(runner.canvas, opposite(pointer.cell), this).begin(pointer);
  }

  /** The state that a press on this cell gives. */
  int opposite(Cell cell) {
    Frame frame = runner.canvas.frame();
    return frame != null && frame.stateAt(cell) == 1 ? 0 : 1;
  }

  @Override
  public void hold() {
    runner.tell(session -> session.player().hold(true));
  }

  @Override
  public void commit(Stroke stroke, int state) {
    cancel();
    runner.tell(session -> session.paint(stroke.shape(session.board().rule().geometry()), state));
    runner.dispatch("edit");
  }

  @Override
  public void cancel() {
    runner.tell(session -> session.player().hold(false));
  }

  @Override
  public int colour() {
    return runner.status().colourOf(1);
  }

  @Override
  public void tooFarOut() {
    notices.brief("drawing", Message.of("life.zoomInToDraw"));
  }
}
