package dev.lifeboard.client.canvas;

import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.typedarrays.Int32Array;

/** Draws cells that are not squares, with the grid between them. */
@FunctionalInterface
public interface CellShapes {
  /** There is a pixel, as {@link Colouring} gives it, for each of the cells. */
  void paint(CanvasRenderingContext2D context, Camera camera, Viewport cells, Int32Array pixels);
}
