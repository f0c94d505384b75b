package dev.lifeboard.client.life.bridge;

import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.protocol.PackedCamera;
import dev.lifeboard.client.protocol.Request;
import dev.lifeboard.client.protocol.life.PageState;
import dev.lifeboard.client.protocol.life.StatusReport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLElement;

/** What the Life page lends to its features. */
public interface LifeHost extends JSObject {
  HTMLElement board();

  StatusReport status();

  PageState state();

  /** Runs a command of the page's or of its worker's. The answer is a {@code Response}. */
  void send(Request request, Callback answer);

  /** Hears each {@code FrameReport} before it is painted. */
  void onFrame(Callback listener);

  /** Draws over the cells whenever they have been painted. */
  void addOverlay(Painter painter);

  /** Draws on the board's canvas. */
  @JSFunctor
  interface Painter extends JSObject {
    void draw(CanvasRenderingContext2D context, PackedCamera camera);
  }
}
