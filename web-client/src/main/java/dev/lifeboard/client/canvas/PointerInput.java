package dev.lifeboard.client.canvas;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.ui.View;
import org.teavm.jso.browser.Window;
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
    view.on("pointerdown", event -> press(Data.asData(event)));
    view.on("pointermove", event -> move(Data.asData(event)));
    view.on("pointerup", event -> release(Data.asData(event)));
    view.on("pointercancel", event -> lose(Data.asData(event)));
    view.on("lostpointercapture", event -> lose(Data.asData(event)));
    view.on("pointerleave", event -> leave(Data.asData(event)));
    view.on("contextmenu", Event::preventDefault);
    view.on("wheel", event -> turnWheel((WheelEvent) event));
    Window.current().addEventListener("keydown", event -> escape(event), true);
    Window.current().addEventListener("blur", event -> pointers.cancel());
  }

  private void escape(Event event) {
    if (pointers.gesture() != null && Data.asData(event).text("key").equals("Escape")) {
      event.preventDefault();
      pointers.cancel();
      Redraw.request();
    }
  }

  private void press(Data event) {
    Browser.capturePointer(element, event.integer("pointerId"));
    boolean middle = event.integer("button") == MouseEvent.MIDDLE_BUTTON;
    pointers.press(event.integer("pointerId"), pointerOf(event), middle);
  }

  private void move(Data event) {
    pointers.move(event.integer("pointerId"), pointerOf(event));
  }

  private void release(Data event) {
    pointers.release(event.integer("pointerId"));
  }

  private void lose(Data event) {
    pointers.lose(event.integer("pointerId"));
  }

  private void leave(Data event) {
    if (!event.text("pointerType").equals("touch")) {
      pointers.leave();
    }
  }

  private void turnWheel(WheelEvent event) {
    event.preventDefault();
    double unit = event.getDeltaMode() == WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    if (event.getCtrlKey() || event.getMetaKey()) {
      Pointer at = pointerOf(Data.asData(event));
      pointers.zoom(event.getDeltaY() * unit, at);
    } else {
      pointers.scroll(event.getDeltaX() * unit, event.getDeltaY() * unit);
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
