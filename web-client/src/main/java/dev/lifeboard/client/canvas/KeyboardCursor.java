package dev.lifeboard.client.canvas;

import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.ui.View;
import java.util.function.Consumer;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.events.KeyboardEvent;

/**
 * The cell that the arrow keys move over the focused board, where Space draws and Delete erases. A
 * pointer hides it, which leaves Space to the page's shortcuts until an arrow is pressed.
 */
public final class KeyboardCursor implements Overlay {
  private final CursorTracker tracker;

  KeyboardCursor(BoardCanvas canvas, View board) {
    tracker = new CursorTracker(canvas);
    board.on("keydown", event -> press((KeyboardEvent) event));
    board.on("focus", event -> tracker.focus());
    board.on("blur", event -> tracker.blur());
    board.on("pointerdown", event -> tracker.pointerPressed());
    board.on(
        "pointermove",
        event -> {
          // Browsers also send this when the page changes under a mouse that lies still.
          UiEvent move = UiEvent.of(event);
          if (move.movementX != 0 || move.movementY != 0) {
            tracker.pointerMoved();
          }
        });
  }

  /** Sets what Space and Delete do, and who hears of each move, to announce it. */
  public void handle(Consumer<Cell> draw, Consumer<Cell> erase, Consumer<Cell> moved) {
    tracker.handle(draw, erase, moved);
  }

  public boolean isShown() {
    return tracker.isShown();
  }

  /** Whether Space has begun a drag, which the arrows continue. */
  public boolean isDragging() {
    return tracker.drag() != null;
  }

  /** Where the cursor is; it comes to the middle if the view or the field has left it behind. */
  public Cell cell() {
    return tracker.cell();
  }

  @Override
  public void draw(CanvasRenderingContext2D context, Camera camera) {
    Gesture drag = tracker.drag();
    if (drag != null) {
      context.save();
      drag.draw(context, camera);
      context.restore();
    }
    if (isShown()) {
      double line = 2 * camera.ratio();

      context.setStrokeStyle(Colours.css(Colours.ink()));
      context.setLineWidth(line);
      context.beginPath();
      BoardPainter.addCell(context, camera, cell(), line);
      context.stroke();
    }
  }

  void cancelDrag() {
    tracker.cancelDrag();
  }

  private void press(KeyboardEvent event) {
    boolean plain = !event.isCtrlKey() && !event.isMetaKey() && !event.isAltKey();
    if (plain && tracker.press(event.getKey(), event.isShiftKey())) {
      event.preventDefault();
    }
  }
}
