package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.engine.pattern.Box;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** A rectangle on the board's canvas, in device pixels. */
final class CanvasRectangle {
  final double left;
  final double top;
  final double width;
  final double height;

  CanvasRectangle(double left, double top, double width, double height) {
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
  }

  static CanvasRectangle of(Box box, Camera camera) {
    return around(
        camera.left(box.x()),
        camera.top(box.y()),
        box.width().doubleValue(),
        box.height().doubleValue(),
        camera);
  }

  /** Around some columns and rows of cells, which start where the camera would place a square. */
  static CanvasRectangle around(
      double left, double top, double columns, double rows, Camera camera) {
    double size = camera.cellSize();
    double width = camera.geometry().width(columns, rows) * size;
    double height = camera.geometry().height(rows) * size;
    double middle = top + rows * size / 2;
    return new CanvasRectangle(
        camera.screenX(left + columns * size / 2, middle) - width / 2,
        camera.screenY(middle) - height / 2,
        width,
        height);
  }

  CanvasRectangle grown(double margin) {
    return new CanvasRectangle(
        left - margin, top - margin, width + 2 * margin, height + 2 * margin);
  }

  boolean isOn(Camera camera) {
    return left < camera.width() && top < camera.height() && left + width > 0 && top + height > 0;
  }

  /** How far outside it a point is, along the worse axis; 0 inside. */
  double distanceTo(double x, double y) {
    double across = Math.max(left - x, x - left - width);
    double down = Math.max(top - y, y - top - height);
    return Math.max(0, Math.max(across, down));
  }

  /** Whether it is nearer to a point than another is, or as near and smaller. */
  boolean suitsBetterThan(CanvasRectangle other, double x, double y) {
    double nearer = other.distanceTo(x, y) - distanceTo(x, y);
    return nearer > 0 || (nearer == 0 && width * height < other.width * other.height);
  }

  /** Strokes it with rounded corners, and leaves it as the context's path. */
  void stroke(CanvasRenderingContext2D context, double radius) {
    context.beginPath();
    roundRect(context, left, top, width, height, radius);
    context.stroke();
  }

  @JSBody(
      params = {"context", "x", "y", "width", "height", "radius"},
      script = "context.roundRect(x, y, width, height, radius);")
  private static native void roundRect(
      CanvasRenderingContext2D context,
      double x,
      double y,
      double width,
      double height,
      double radius);
}
