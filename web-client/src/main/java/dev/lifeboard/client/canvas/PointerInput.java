package dev.lifeboard.client.canvas;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.ui.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Turns the mouse, pens and fingers on the board into the tool's gestures, pans and zooms. */
final class PointerInput {
  private static final int LINE_PIXELS = 16;

  private final BoardCanvas canvas;
  private final HTMLElement element;

  /** The pointers that are down: one drags, and two pinch. */
  private final Map<Integer, Pointer> down = new HashMap<>();

  private @Nullable Gesture gesture;
  private @Nullable Cell hovered;

  PointerInput(BoardCanvas canvas, View view) {
    this.canvas = canvas;
    this.element = view.element();
    view.on("pointerdown", event -> press(Data.asData(event)));
    view.on("pointermove", event -> move(Data.asData(event)));
    view.on("pointerup", event -> release(Data.asData(event)));
    view.on("pointercancel", event -> lose(Data.asData(event)));
    view.on("lostpointercapture", event -> lose(Data.asData(event)));
    view.on("pointerleave", event -> leave(Data.asData(event)));
    view.on("contextmenu", Event::preventDefault);
    view.on("wheel", event -> turnWheel((WheelEvent) event));
    Window.current().addEventListener("keydown", event -> escape(event), true);
    Window.current().addEventListener("blur", event -> cancel());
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

  private void escape(Event event) {
    if (gesture != null && Data.asData(event).text("key").equals("Escape")) {
      event.preventDefault();
      cancel();
      Redraw.request();
    }
  }

  private void press(Data event) {
    Pointer pointer = pointerOf(event);
    down.put(event.integer("pointerId"), pointer);
    Browser.capturePointer(element, event.integer("pointerId"));
    hovered = pointer.cell;
    cancel();
    if (down.size() == 1) {
      boolean middle = event.integer("button") == MouseEvent.MIDDLE_BUTTON;
      gesture = (middle ? new HandTool(canvas) : canvas.tool()).begin(pointer);
      canvas.repaint();
    }
  }

  private void move(Data event) {
    Pointer pointer = pointerOf(event);
    hovered = pointer.cell;
    int id = event.integer("pointerId");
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

  private void pinch(Pointer from, Pointer to, Pointer still) {
    double factor = distance(to, still) / distance(from, still);
    canvas.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    canvas.look(canvas.camera().zoomed(factor, (to.x + still.x) / 2, (to.y + still.y) / 2));
  }

  private static double distance(Pointer one, Pointer other) {
    return Math.max(1, Math.hypot(one.x - other.x, one.y - other.y));
  }

  private void release(Data event) {
    Gesture finished = gesture;
    if (down.remove(event.integer("pointerId")) != null && finished != null) {
      gesture = null;
      finished.finish();
      canvas.repaint();
    }
  }

  private void lose(Data event) {
    if (down.remove(event.integer("pointerId")) != null) {
      cancel();
    }
  }

  private void leave(Data event) {
    if (!event.text("pointerType").equals("touch")) {
      hovered = null;
    }
  }

  private void turnWheel(WheelEvent event) {
    event.preventDefault();
    if (gesture != null) {
      return;
    }
    double unit = event.getDeltaMode() == WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    if (event.getCtrlKey() || event.getMetaKey()) {
      // A trackpad's pinch sends many small turns, and a mouse a few large ones.
      double turn = Math.max(-40, Math.min(40, event.getDeltaY() * unit));
      Pointer at = pointerOf(Data.asData(event));
      canvas.look(canvas.camera().zoomed(Math.exp(-turn / 100), at.x, at.y));
    } else {
      double scale = -unit * canvas.camera().ratio();
      canvas.pan(event.getDeltaX() * scale, event.getDeltaY() * scale);
    }
  }

  private Pointer pointerOf(Data event) {
    Data area = Data.asData(element.getBoundingClientRect());
    Camera camera = canvas.camera();
    double x = (event.number("clientX") - area.number("left")) * camera.ratio();
    double y = (event.number("clientY") - area.number("top")) * camera.ratio();
    boolean erasing = event.flag("shiftKey") || event.integer("button") == MouseEvent.RIGHT_BUTTON;
    return new Pointer(x, y, camera.cellAt(x, y), erasing);
  }
}
