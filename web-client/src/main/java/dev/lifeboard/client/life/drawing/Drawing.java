package dev.lifeboard.client.life.drawing;

import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.HandTool;
import dev.lifeboard.client.canvas.Stroke;
import dev.lifeboard.client.canvas.Stroke.Shape;
import dev.lifeboard.client.canvas.StrokeTool;
import dev.lifeboard.client.canvas.Tool;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.protocol.PackedStroke;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.Painting;
import dev.lifeboard.engine.message.Message;

/**
 * Sets up the pencil, the eraser, the shapes, the hand and the keyboard, and sends what they draw.
 */
public final class Drawing implements StrokeTool.Surface {
  private final LifeContext life;

  private Drawing(LifeContext life) {
    this.life = life;
  }

  public static void install(LifeContext life) {
    Drawing drawing = new Drawing(life);
    BoardCanvas canvas = life.canvas();
    Tool pencil = drawing.add("life.pencil", "pencil", "D", new StrokeTool(canvas, 1, drawing));
    Tool eraser = drawing.add("life.eraser", "eraser", "E", new StrokeTool(canvas, 0, drawing));
    drawing.add("edit.line", "slash", "L", new StrokeTool(canvas, 1, Shape.LINE, drawing));
    Tool rectangle = new StrokeTool(canvas, 1, Shape.RECTANGLE, drawing);
    drawing.add("edit.rectangle", "rectangle-horizontal", "U", rectangle);
    drawing.add("life.hand", "hand", "H", new HandTool(canvas));
    canvas.setTool(pencil);
    // Whoever picks a state means to draw with it.
    canvas
        .view()
        .watch(
            () -> life.status().report().pickedState,
            picked -> {
              if (eraser.equals(canvas.tool())) {
                canvas.setTool(pencil);
              }
            });
    canvas.cursor().handle(at -> drawing.dot(at, 1), at -> drawing.dot(at, 0), drawing::describe);
  }

  @Override
  public void hold() {
    life.simulation().set(LifeProtocol.HOLD, true);
  }

  @Override
  public void commit(Stroke stroke, int state) {
    life.simulation()
        .run(LifeProtocol.PAINT, Painting.of(PackedStroke.of(stroke), state == 0))
        .otherwise(problem -> life.canvas().refresh());
  }

  @Override
  public void cancel() {
    life.simulation().set(LifeProtocol.HOLD, false);
  }

  @Override
  public int colour() {
    return life.status().colourOf(life.status().report().pickedState);
  }

  @Override
  public void tooFarOut() {
    life.shell().notices().brief("drawing", Message.of("life.zoomInToDraw"));
  }

  private Tool add(String key, String icon, String shortcut, Tool tool) {
    life.board().tools().add(key, icon, tool);
    life.shell().shortcuts().add(shortcut, key, () -> life.canvas().setTool(tool));
    return tool;
  }

  private void dot(Cell cell, int state) {
    commit(new Stroke(cell.x(), cell.y()), state);
  }

  private void describe(Cell cell) {
    life.shell().announce(CursorWords.of(life.canvas(), cell, life.status().report().states));
  }
}
