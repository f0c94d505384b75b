package dev.lifeboard.client.canvas;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where the {@link KeyboardCursor} is, whether it shows, and what each key does there. */
final class CursorTracker {
  private static final int LEAP = 10;

  private final GestureTarget canvas;
  private @Nullable Cell cell;
  private @Nullable Gesture drag;
  private boolean shown;
  private boolean pointerFocus;
  private Consumer<Cell> onDraw = at -> {};
  private Consumer<Cell> onErase = at -> {};
  private Consumer<Cell> onMove = at -> {};

  CursorTracker(GestureTarget canvas) {
    this.canvas = canvas;
  }

  void handle(Consumer<Cell> draw, Consumer<Cell> erase, Consumer<Cell> moved) {
    onDraw = draw;
    onErase = erase;
    onMove = moved;
  }

  boolean isShown() {
    return shown;
  }

  /** The drag that Space began, which the arrows continue. */
  @Nullable Gesture drag() {
    return drag;
  }

  Cell cell() {
    if (cell == null || !cell.isOn(canvas.field()) || !canvas.camera().shows(cell.box())) {
      Cell middle = canvas.camera().centre();
      cell = middle.isOn(canvas.field()) ? middle : Cell.of(0, 0);
    }
    return cell;
  }

  /** Focus shows the cursor, unless a pointer brought it. */
  void focus() {
    setShown(!pointerFocus);
  }

  void blur() {
    hide(false);
  }

  void pointerPressed() {
    hide(true);
  }

  void pointerMoved() {
    if (shown && drag == null) {
      hide(true);
    }
  }

  /** Says whether the key was used, or else is left to the page's shortcuts. */
  boolean press(String key, boolean shift) {
    int step = shift ? LEAP : 1;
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
    return new Pointer(canvas.camera().middleX(at), canvas.camera().middleY(at), at, false);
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
