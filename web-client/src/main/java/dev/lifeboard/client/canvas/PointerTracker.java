package dev.lifeboard.client.canvas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the mouse, pens and fingers on the board into the tool's gestures, pans and zooms. */
final class PointerTracker {
  private final GestureTarget canvas;

  /** The pointers that are down: one drags, and two pinch. */
  private final Map<Integer, Pointer> down = new HashMap<>();

  private @Nullable Gesture gesture;
  private @Nullable Cell hovered;

  PointerTracker(GestureTarget canvas) {
    this.canvas = canvas;
  }

  @Nullable Gesture gesture() {
    return gesture;
  }

  @Nullable Cell hovered() {
    return hovered;
  }

  void cancel() {
    Gesture cancelled = gesture;
    gesture = null;
    if (cancelled != null) {
      cancelled.cancel();
      canvas.repaint();
    }
  }

  /** The middle button drags the board, whatever the tool. */
  void press(int id, Pointer pointer, boolean middle) {
    down.put(id, pointer);
    hovered = pointer.cell;
    cancel();
    if (down.size() == 1) {
      gesture = (middle ? new HandTool(canvas) : canvas.tool()).begin(pointer);
      canvas.repaint();
    }
  }

  void move(int id, Pointer pointer) {
    hovered = pointer.cell;
    Pointer before = down.get(id);
    if (before == null) {
      return;
    }
    down.put(id, pointer);
    if (gesture != null) {
      gesture.move(pointer);
      canvas.repaint();
    } else if (down.size() == 2) {
      List<Pointer> both = new ArrayList<>(down.values());
      both.remove(pointer);
      pinch(before, pointer, both.get(0));
    }
  }

  void release(int id) {
    Gesture finished = gesture;
    if (down.remove(id) != null && finished != null) {
      gesture = null;
      finished.finish();
      canvas.repaint();
    }
  }

  /** The system has taken a pointer away. */
  void lose(int id) {
    if (down.remove(id) != null) {
      cancel();
    }
  }

  void leave() {
    hovered = null;
  }

  /** Scrolls by a turn of the wheel, in CSS pixels. */
  void scroll(double right, double below) {
    if (gesture == null) {
      double scale = -canvas.camera().ratio();
      canvas.pan(right * scale, below * scale);
    }
  }

  /** Zooms out by a turn of the wheel, in CSS pixels, or in by a negative one. */
  void zoom(double turn, Pointer at) {
    if (gesture == null) {
      // A trackpad's pinch sends many small turns, and a mouse a few large ones.
      double limited = Math.max(-40, Math.min(40, turn));
      canvas.look(canvas.camera().zoomed(Math.exp(-limited / 100), at.x, at.y));
    }
  }

  private void pinch(Pointer from, Pointer to, Pointer still) {
    double factor = distance(to, still) / distance(from, still);
    canvas.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    canvas.look(canvas.camera().zoomed(factor, (to.x + still.x) / 2, (to.y + still.y) / 2));
  }

  private static double distance(Pointer one, Pointer other) {
    return Math.max(1, Math.hypot(one.x - other.x, one.y - other.y));
  }
}
