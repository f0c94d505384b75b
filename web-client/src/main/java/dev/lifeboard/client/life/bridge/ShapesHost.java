package dev.lifeboard.client.life.bridge;

import dev.lifeboard.client.protocol.PackedCamera;
import dev.lifeboard.client.protocol.PackedFrame;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.typedarrays.Int32Array;

/** What a page or a player lends to the script that draws hexagons and triangles. */
public interface ShapesHost extends JSObject {
  void use(Painter painter);

  /** {@code CellShapes} as one script hands it to another. The frame has no samples. */
  @JSFunctor
  interface Painter extends JSObject {
    void paint(
        CanvasRenderingContext2D context,
        PackedCamera camera,
        PackedFrame cells,
        Int32Array pixels);
  }
}
