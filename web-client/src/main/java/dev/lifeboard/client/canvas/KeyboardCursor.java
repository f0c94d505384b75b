package dev.lifeboard.client.canvas;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.ui.View;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.events.KeyboardEvent;

/**
 * The cell that the arrow keys move over the focused board, where Space draws and Delete erases. A
 * pointer hides it, which leaves Space to the page's shortcuts until an arrow is pressed.
 */
public final class KeyboardCursor implements Overlay {
  private static final int LEAP = 10;

  private final BoardCanvas canvas;
  private @Nullable Cell cell;
  private @Nullable Gesture drag;
  private boolean shown;
  private boolean pointerFocus;
  private Consumer<Cell> onDraw = at -> {};
  private Consumer<Cell> onErase = at -> {};
  private Consumer<Cell> onMove = at -> {};

  KeyboardCursor(BoardCanvas canvas, View board) {
    this.canvas = canvas;
    board.on("keydown", event -> press((KeyboardEvent) event));
    board.on("focus", event -> setShown(!pointerFocus));
    board.on("blur", event -> hide(false));
    board.on("pointerdown", event -> hide(true));
    board.on(
        "pointermove",
        event -> {
          // Browsers also send this when the page changes under a mouse that lies still.
          Data move = Data.asData(event);
          if (shown
              && drag == null
              && (move.number("movementX") != 0 || move.number("movementY") != 0)) {
            hide(true);
          }
        });
  }

  /** Sets what Space and Delete do, and who hears of each move, to announce it. */
  public void handle(Consumer<Cell> draw, Consumer<Cell> erase, Consumer<Cell> moved) {
    onDraw = draw;
    onErase = erase;
    onMove = moved;
  }

  public boolean isShown() {
    return shown;
  }

  /** Whether Space has begun a drag, which the arrows continue. */
  public boolean isDragging() {
    return drag != null;
  }

  /** Where the cursor is; it comes to the middle if the view or the field has left it behind. */
  public Cell cell() {
    if (cell == null || !cell.isOn(canvas.field()) || !canvas.camera().shows(cell.box())) {
      Cell middle = canvas.camera().centre();
      cell = middle.isOn(canvas.field()) ? middle : Cell.of(0, 0);
    }
    return cell;
  }

  @Override
  public void draw(CanvasRenderingContext2D context, Camera camera) {
    if (drag != null) {
      context.save();
      drag.draw(context, camera);
      context.restore();
    }
    if (shown) {
      double line = 2 * camera.ratio();
      double side = camera.cellSize() + line;
      context.setStrokeStyle(Colours.css(Colours.ink()));
      context.setLineWidth(line);
      context.strokeRect(
          camera.left(cell().x()) - line / 2, camera.top(cell().y()) - line / 2, side, side);
    }
  }

  /** Says whether there was a drag to cancel. */
  boolean cancelDrag() {
    return endDrag(Gesture::cancel);
  }

  private boolean endDrag(Consumer<Gesture> ending) {
    Gesture ended = drag;
    drag = null;
    if (ended != null) {
      ending.accept(ended);
      canvas.repaint();
    }
    return ended != null;
  }

  private void drawOrDrag(Cell at) {
    if (!canvas.tool().spansCells()) {
      onDraw.accept(at);
    } else if (!endDrag(Gesture::finish)) {
      drag = canvas.tool().begin(pointer());
      canvas.repaint();
    }
  }

  private Pointer pointer() {
    Cell at = cell();
    return new Pointer(canvas.camera().left(at.x()), canvas.camera().top(at.y()), at, false);
  }

  private void hide(boolean byPointer) {
    cancelDrag();
    pointerFocus = byPointer;
    setShown(false);
  }

  private void setShown(boolean now) {
    shown = now;
    canvas.repaint();
  }

  private void press(KeyboardEvent event) {
    boolean plain = !event.isCtrlKey() && !event.isMetaKey() && !event.isAltKey();
    if (plain && act(event.getKey(), event.isShiftKey() ? LEAP : 1)) {
      event.preventDefault();
    }
  }

  private boolean act(String key, int step) {
    return switch (key) {
      case "ArrowLeft" -> move(-step, 0);
      case "ArrowRight" -> move(step, 0);
      case "ArrowUp" -> move(0, -step);
      case "ArrowDown" -> move(0, step);
      case " " -> apply(this::drawOrDrag);
      case "Enter" -> endDrag(Gesture::finish);
      case "Escape" -> cancelDrag();
      case "Delete", "Backspace" -> apply(onErase);
      default -> false;
    };
  }

  private boolean apply(Consumer<Cell> action) {
    if (shown) {
      action.accept(cell());
    }
    return shown;
  }

  private boolean move(int dx, int dy) {
    Cell next = cell().moved(dx, dy);
    if (next.isOn(canvas.field())) {
      cell = next;
      if (!canvas.camera().shows(next.box())) {
        canvas.look(canvas.camera().centredOn(next.box()));
      }
    }
    if (drag != null) {
      drag.move(pointer());
    }
    setShown(true);
    onMove.accept(cell());
    return true;
  }
}
