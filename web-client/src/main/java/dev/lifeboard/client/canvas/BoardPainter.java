package dev.lifeboard.client.canvas;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.typedarrays.Int32Array;

/** Draws a field and its cells: one small image, blitted once, then the grid and the edges. */
public final class BoardPainter {
  private static final double GRID_FROM_ZOOM = 5;

  private final HTMLCanvasElement image =
      (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
  private ImageData imageData = new ImageData(1, 1);
  private @Nullable Viewport shown;

  /** The width of the grid line that ends each cell, which is 0 while cells are small. */
  public static double gap(Camera camera) {
    return camera.zoom() < GRID_FROM_ZOOM ? 0 : Math.max(1, Math.floor(camera.ratio() * 0.75));
  }

  /** Traces a box, cut down to what is near the screen, as canvases mishandle huge numbers. */
  public static void trace(CanvasRenderingContext2D context, Camera camera, Box box) {
    double left = nearScreen(camera.left(box.x()), camera.width());
    double top = nearScreen(camera.top(box.y()), camera.height());
    context.beginPath();
    context.rect(
        left,
        top,
        nearScreen(camera.left(box.right()), camera.width()) - left,
        nearScreen(camera.top(box.bottom()), camera.height()) - top);
  }

  public static void clipToField(CanvasRenderingContext2D context, Camera camera, Topology field) {
    if (field.isFinite()) {
      trace(context, camera, Box.of(field));
      context.clip();
    }
  }

  /** Takes the cells that later calls of {@link #paint} will show. */
  public void load(Frame frame, Colouring colouring) {
    Viewport viewport = frame.viewport();
    if (imageData.getWidth() != viewport.columns() || imageData.getHeight() != viewport.rows()) {
      imageData = new ImageData(viewport.columns(), viewport.rows());
      image.setWidth(viewport.columns());
      image.setHeight(viewport.rows());
    }
    colouring.colour(frame, new Int32Array(imageData.getData().getBuffer()).toJavaArray());
    ((CanvasRenderingContext2D) image.getContext("2d")).putImageData(imageData, 0, 0);
    shown = viewport;
  }

  public void paint(CanvasRenderingContext2D context, Camera camera, Topology field) {
    fill(context, camera, Colours.outside());
    context.save();
    clipToField(context, camera, field);
    fill(context, camera, Colours.field());
    paintCells(context, camera, Cell.of(0, 0));
    context.restore();
    if (field.isFinite()) {
      paintEdges(context, camera, field);
    }
  }

  /** Paints only the cells and the grid, with the frame's cell (0, 0) moved to {@code origin}. */
  public void paintCells(CanvasRenderingContext2D context, Camera camera, Cell origin) {
    if (shown != null) {
      double size = camera.cellSize() * Math.pow(2, shown.shrink());
      Data.asData(context).put("imageSmoothingEnabled", false);
      context.drawImage(
          image,
          camera.left(shown.x().add(origin.x())),
          camera.top(shown.y().add(origin.y())),
          shown.columns() * size,
          shown.rows() * size);
    }
    paintGrid(context, camera);
  }

  private static void paintGrid(CanvasRenderingContext2D context, Camera camera) {
    double gap = gap(camera);
    if (gap == 0) {
      return;
    }
    Cell corner = camera.cellAt(0, 0);
    boolean roomy = camera.zoom() >= 14;
    context.setFillStyle(Colours.css(roomy ? Colours.themed(0x18222d, 0xe2e8f0) : Colours.grid()));
    for (double x = camera.left(corner.x()); x <= camera.width(); x += camera.cellSize()) {
      context.fillRect(x - gap, 0, gap, camera.height());
    }
    for (double y = camera.top(corner.y()); y <= camera.height(); y += camera.cellSize()) {
      context.fillRect(0, y - gap, camera.width(), gap);
    }
  }

  /** A wall is a solid line; edges that join are a dashed one that cells pass through. */
  private static void paintEdges(CanvasRenderingContext2D context, Camera camera, Topology field) {
    boolean wall = field.kind() == Topology.Kind.WALL;
    double unit = Math.max(1, Math.floor(camera.ratio()));
    context.save();
    trace(context, camera, Box.of(field));
    context.setLineWidth((wall ? 4 : 2) * unit);
    if (wall) {
      context.setStrokeStyle(Colours.css(Colours.wall()));
    } else {
      context.setStrokeStyle(Colours.css(Colours.mix(Colours.field(), Colours.accent(), 0.35)));
      dash(context, 6 * unit);
    }
    context.stroke();
    context.restore();
  }

  private static void fill(CanvasRenderingContext2D context, Camera camera, int colour) {
    context.setFillStyle(Colours.css(colour));
    context.fillRect(0, 0, camera.width(), camera.height());
  }

  private static double nearScreen(double position, int extent) {
    return Math.floor(Math.max(-32, Math.min(extent + 32, position)));
  }

  @JSBody(
      params = {"context", "length"},
      script = "context.setLineDash([length, length]);")
  public static native void dash(CanvasRenderingContext2D context, double length);
}
