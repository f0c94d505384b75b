package dev.lifeboard.client.canvas;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Geometry;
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
  static final double ROOMY_FROM_ZOOM = 14;
  private static final double GRID_FROM_ZOOM = 5;

  /**
   * Smaller hexagons and triangles cannot be told from the sheared squares that stand in for them.
   */
  private static final double SHAPES_FROM_ZOOM = 3;

  private static @Nullable CellShapes shapes;

  private final HTMLCanvasElement image = newCanvas();
  private ImageData imageData = new ImageData(1, 1);
  private @Nullable Viewport shown;

  public static HTMLCanvasElement newCanvas() {
    return (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
  }

  /** Has every painter of this script draw hexagons and triangles with this from now on. */
  public static void useShapes(CellShapes painter) {
    shapes = painter;
  }

  /** The width of the grid line that ends each cell, which is 0 while cells are small. */
  public static double gap(Camera camera) {
    return camera.zoom() < GRID_FROM_ZOOM ? 0 : Math.max(1, Math.floor(camera.ratio() * 0.75));
  }

  /** Traces the outline of a box of cells. */
  public static void trace(CanvasRenderingContext2D context, Camera camera, Box box) {
    trace(context, camera, box, /* endsX= */ true, /* endsY= */ true);
  }

  /** It is cut down to what is near the screen, as canvases mishandle huge numbers. */
  private static void trace(
      CanvasRenderingContext2D context, Camera camera, Box box, boolean endsX, boolean endsY) {
    double endless = Double.POSITIVE_INFINITY;
    double marginX = endsX ? camera.geometry().overhangX * camera.cellSize() : endless;
    double marginY = endsY ? camera.geometry().overhangY * camera.cellSize() : endless;
    double left = nearScreen(camera.left(box.x()) - marginX, camera.width(), camera);
    double top = nearScreen(camera.top(box.y()) - marginY, camera.height(), camera);
    context.save();
    skew(context, camera);
    context.beginPath();
    context.rect(
        left,
        top,
        nearScreen(camera.left(box.right()) + marginX, camera.width(), camera) - left,
        nearScreen(camera.top(box.bottom()) + marginY, camera.height(), camera) - top);
    context.restore();
  }

  private static void traceField(CanvasRenderingContext2D context, Camera camera, Topology field) {
    trace(context, camera, Box.of(field), field.isBoundedX(), field.isBoundedY());
  }

  /** Has what is drawn at {@link Camera#left} and {@link Camera#top} land where the cells are. */
  public static void skew(CanvasRenderingContext2D context, Camera camera) {
    Geometry cells = camera.geometry();
    context.transform(1, 0, -cells.shear, cells.rowHeight, camera.screenX(0, 0), camera.screenY(0));
  }

  /** Adds a cell's outline to the path, this many pixels wider than the cell. */
  public static void addCell(
      CanvasRenderingContext2D context, Camera camera, Cell cell, double wider) {
    addCell(
        context,
        camera.geometry().corners(camera.isFlipped(cell)),
        camera.middleX(cell),
        camera.middleY(cell),
        camera.cellSize() + wider);
  }

  /** The same for {@link Geometry#corners} around a point of the screen. */
  public static void addCell(
      CanvasRenderingContext2D context, double[] corners, double x, double y, double size) {
    context.moveTo(x + corners[0] * size, y + corners[1] * size);
    // Closing a path costs as much as the path is long, so it goes round to its second corner.
    for (int at = 2; at <= corners.length + 2; at += 2) {
      int corner = at % corners.length;
      context.lineTo(x + corners[corner] * size, y + corners[corner + 1] * size);
    }
  }

  public static void clipToField(CanvasRenderingContext2D context, Camera camera, Topology field) {
    if (field.hasEdges()) {
      traceField(context, camera, field);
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
    colouring.colour(frame, pixels().toJavaArray());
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
    if (field.hasEdges()) {
      paintEdges(context, camera, field);
    }
  }

  /** Paints only the cells and the grid, with the frame's cell (0, 0) moved to {@code origin}. */
  public void paintCells(CanvasRenderingContext2D context, Camera camera, Cell origin) {
    boolean square = camera.geometry() == Geometry.SQUARE;
    if (shown != null) {
      Viewport cells =
          new Viewport(
              shown.x().add(origin.x()),
              shown.y().add(origin.y()),
              shown.shrink(),
              shown.columns(),
              shown.rows());
      if (!square && shapes != null && cells.shrink() == 0 && camera.zoom() >= SHAPES_FROM_ZOOM) {
        shapes.paint(context, camera, cells, pixels());
      } else {
        double size = camera.cellSize() * Math.pow(2, cells.shrink());
        context.save();
        skew(context, camera);
        Data.asData(context).put("imageSmoothingEnabled", !square);
        context.drawImage(
            image,
            camera.left(cells.x()),
            camera.top(cells.y()),
            cells.columns() * size,
            cells.rows() * size);
        context.restore();
      }
    }
    if (square) {
      paintGrid(context, camera);
    }
  }

  private Int32Array pixels() {
    return new Int32Array(imageData.getData().getBuffer());
  }

  private static void paintGrid(CanvasRenderingContext2D context, Camera camera) {
    double gap = gap(camera);
    if (gap == 0) {
      return;
    }
    Cell corner = camera.cellAt(0, 0);
    boolean roomy = camera.zoom() >= ROOMY_FROM_ZOOM;
    context.setFillStyle(Colours.css(roomy ? Colours.roomyGrid() : Colours.grid()));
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
    traceField(context, camera, field);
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

  private static double nearScreen(double position, int extent, Camera camera) {
    double margin = 32 + camera.geometry().shear * camera.height();
    return Math.floor(Math.max(-margin, Math.min(extent + margin, position)));
  }

  @JSBody(
      params = {"context", "length"},
      script = "context.setLineDash([length, length]);")
  public static native void dash(CanvasRenderingContext2D context, double length);
}
