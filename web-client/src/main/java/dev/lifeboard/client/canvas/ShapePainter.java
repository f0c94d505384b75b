package dev.lifeboard.client.canvas;

import dev.lifeboard.engine.figure.CellStamps;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.split.SplitPoint;
import java.util.Arrays;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * Draws hexagons and triangles. It is no part of a page's own script, which fetches it if needed.
 */
public final class ShapePainter implements CellShapes {
  private final HTMLCanvasElement layer = BoardPainter.newCanvas();
  private final HTMLCanvasElement gridTile = BoardPainter.newCanvas();
  private ImageData image = new ImageData(1, 1);
  private CellStamps stamps = new CellStamps(Geometry.SQUARE, 1, 0);

  @Override
  @SplitPoint(SplitPoint.RARE)
  public void paint(
      CanvasRenderingContext2D context, Camera camera, Viewport cells, Int32Array pixels) {
    if (camera.zoom() >= BoardPainter.ROOMY_FROM_ZOOM) {
      paintGrid(context, camera);
    }
    if (image.getWidth() != camera.width() || image.getHeight() != camera.height()) {
      image = new ImageData(camera.width(), camera.height());
      layer.setWidth(camera.width());
      layer.setHeight(camera.height());
    }
    double gap = BoardPainter.gap(camera);
    if (!stamps.isFor(camera.geometry(), camera.cellSize(), gap)) {
      stamps = new CellStamps(camera.geometry(), camera.cellSize(), gap);
    }
    int[] screen = new Int32Array(image.getData().getBuffer()).toJavaArray();
    Arrays.fill(screen, 0);
    Cell first = new Cell(cells.x(), cells.y());
    double x = camera.middleX(first);
    double y = camera.middleY(first);
    // The frame on show may be from before a leap of the camera, further than an int can say.
    if (Math.abs(x) + Math.abs(y) < 1 << 24) {
      stamps.draw(
          new CellStamps.Image(pixels.toJavaArray(), cells.columns()),
          camera.isFlipped(first),
          x,
          y,
          new CellStamps.Image(screen, camera.width()));
    }
    ((CanvasRenderingContext2D) layer.getContext("2d")).putImageData(image, 0, 0);
    context.drawImage(layer, 0, 0);
  }

  /** Both grids repeat after two columns and two rows, so one small tile fills the screen. */
  private void paintGrid(CanvasRenderingContext2D context, Camera camera) {
    double width = 2 * camera.cellSize();
    double height = width * camera.geometry().rowHeight;
    gridTile.setWidth((int) width);
    gridTile.setHeight((int) Math.rint(height));
    double stretch = height / gridTile.getHeight();
    Cell middle = camera.centre();
    double x = camera.middleX(middle);
    double y = camera.middleY(middle);
    CanvasRenderingContext2D tile = (CanvasRenderingContext2D) gridTile.getContext("2d");
    tile.scale(1, 1 / stretch);
    tile.translate(-Math.floor(x), -y);
    for (int at = 0; at < 25; at++) {
      BoardPainter.addCell(tile, camera, middle.moved(at % 5 - 1, at / 5 - 1), 0);
    }
    tile.setStrokeStyle(Colours.css(Colours.roomyGrid()));
    tile.setLineWidth(BoardPainter.gap(camera));
    tile.stroke();

    context.save();
    context.beginPath();
    context.rect(0, 0, camera.width(), camera.height());
    context.translate(Math.floor(x), y);
    context.scale(1, stretch);
    context.setFillStyle(context.createPattern(gridTile, "repeat"));
    context.fill();
    context.restore();
  }
}
