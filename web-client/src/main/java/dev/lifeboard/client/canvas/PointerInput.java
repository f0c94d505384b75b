package dev.lifeboard.client.canvas;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Rectangle;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.ui.View;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Passes the browser's pointer and wheel events on the board to a {@link PointerTracker}. */
final class PointerInput {
  private static final int LINE_PIXELS = 16;

  private final BoardCanvas canvas;
  private final PointerTracker pointers;
  private final View view;
  private final HTMLElement element;

  PointerInput(BoardCanvas canvas, PointerTracker pointers, View view) {
    this.canvas = canvas;
    this.pointers = pointers;
    this.view = view;
    this.element = view.element();
  }

  void listen() {
    view.on("pointerdown", event -> press(UiEvent.of(event)));
    view.on("pointermove", event -> move(UiEvent.of(event)));
    view.on("pointerup", event -> release(UiEvent.of(event)));
    view.on("pointercancel", event -> lose(UiEvent.of(event)));
    view.on("lostpointercapture", event -> lose(UiEvent.of(event)));
    view.on("pointerleave", event -> leave(UiEvent.of(event)));
    view.on("contextmenu", Event::preventDefault);
    view.on("wheel", event -> turnWheel((WheelEvent) event));
    Browser.onWindow(element, "keydown", event -> escape((Event) event));
    Browser.onWindow(element, "blur", event -> pointers.cancel());
  }

  private void escape(Event event) {
    if (pointers.gesture() != null && UiEvent.of(event).key().equals("Escape")) {
      event.preventDefault();
      pointers.cancel();
      Redraw.request();
    }
  }

  private void press(UiEvent event) {
    Browser.capturePointer(element, event.pointerId);
    boolean middle = event.button == MouseEvent.MIDDLE_BUTTON;
    pointers.press(event.pointerId, pointerOf(event), middle);
  }

  private void move(UiEvent event) {
    pointers.move(event.pointerId, pointerOf(event));
  }

  private void release(UiEvent event) {
    pointers.release(event.pointerId);
  }

  private void lose(UiEvent event) {
    pointers.lose(event.pointerId);
  }

  private void leave(UiEvent event) {
    if (!event.pointerType.equals("touch")) {
      pointers.leave();
    }
  }

  private void turnWheel(WheelEvent event) {
    event.preventDefault();
    double unit = event.getDeltaMode() == WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    if (event.getCtrlKey() || event.getMetaKey()) {
      Pointer at = pointerOf(UiEvent.of(event));
      pointers.zoom(event.getDeltaY() * unit, at);
    } else {
      pointers.scroll(event.getDeltaX() * unit, event.getDeltaY() * unit);
    }
  }

  private Pointer pointerOf(UiEvent event) {
    Rectangle area = Rectangle.of(element);
    Camera camera = canvas.camera();
    double x = (event.clientX - area.left) * camera.ratio();
    double y = (event.clientY - area.top) * camera.ratio();
    boolean erasing = event.shiftKey || event.button == MouseEvent.RIGHT_BUTTON;
    return new Pointer(x, y, camera.cellAt(x, y), erasing);
  }
}
