package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.life.FateReport;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * Draws the cells that decide one cell's fate: ringed on the board, and again in a small picture.
 */
final class Surroundings {
  /** Up to this range each neighbour has an outline. Beyond it they are drawn as one image. */
  private static final int OUTLINED_RANGE = 12;

  /** In CSS pixels to a cell. */
  private static final double WEIGHTS_FROM_ZOOM = 16;

  private final FateReport fate;
  private final Status status;
  private final Cell cell;
  private final int side;
  private final int[] weights;
  private final Viewport area;

  Surroundings(FateReport fate, Status status, Cell cell) {
    this.fate = fate;
    this.status = status;
    this.cell = cell;
    side = 2 * fate.range + 1;
    weights = fate.weights.toJavaArray();
    Cell corner = cell.moved(-fate.range, -fate.range);
    area = new Viewport(corner.x(), corner.y(), 0, side, side);
  }

  Cell cell() {
    return cell;
  }

  boolean liesOnField() {
    return box().liesOn(status.field());
  }

  private Box box() {
    return Box.of(-fate.range, -fate.range, side, side).translated(cell.x(), cell.y());
  }

  /** What the card should keep clear of. */
  CanvasRectangle patch(Camera camera) {
    return CanvasRectangle.of(fate.range > OUTLINED_RANGE ? cell.box() : box(), camera);
  }

  void drawOnBoard(CanvasRenderingContext2D context, Camera camera, BoardPainter painter) {
    double line = camera.ratio() * (camera.zoom() < 12 ? 1 : 2);
    if (fate.range > OUTLINED_RANGE) {
      context.save();
      BoardPainter.clipToField(context, camera, status.field());
      int pixel = Colours.pixel(ring());
      paint(context, camera, painter, place -> isCounted(place) ? pixel : pixel & 0x40FFFFFF);
      context.restore();
    } else {
      context.setLineWidth(line);
      context.setStrokeStyle(Colours.css(ring()) + "77");
      for (int place = 0; place < weights.length; place++) {
        ringNeighbour(context, camera, place, line);
      }
    }
    context.beginPath();
    BoardPainter.addCell(context, camera, cell, 0);
    context.setLineJoin("round");
    context.setLineWidth(3 * line + camera.ratio());
    context.setStrokeStyle(Colours.css(Colours.field()));
    context.stroke();
    context.setLineWidth(line + camera.ratio());
    context.setStrokeStyle(Colours.css(Colours.ink()));
    context.stroke();
  }

  private void ringNeighbour(
      CanvasRenderingContext2D context, Camera camera, int place, double line) {
    Cell near = weights[place] == 0 || place == weights.length / 2 ? null : onBoard(place);
    if (near == null) {
      return;
    }
    context.beginPath();
    BoardPainter.addCell(context, camera, near, -line);
    context.stroke();
    if (isCounted(place)) {
      context.setFillStyle(Colours.css(ring()));
      context.fill();
    }
    if (weights[place] != 1 && camera.zoom() >= WEIGHTS_FROM_ZOOM) {
      context.setFillStyle(Colours.css(isCounted(place) ? 0 : Colours.ink()));
      context.setFont((int) (camera.cellSize() / 2) + "px system-ui");
      context.setTextAlign("center");
      context.setTextBaseline("middle");
      context.fillText(
          Integer.toString(weights[place]),
          camera.middleX(near),
          camera.middleY(near),
          camera.cellSize());
    }
  }

  /** Fills a canvas with the cell and its neighbours as they lie around it, joined edges or not. */
  void drawPicture(HTMLCanvasElement canvas, BoardPainter painter) {
    CanvasRenderingContext2D context = (CanvasRenderingContext2D) canvas.getContext("2d");
    context.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    Camera camera = cameraFor(canvas.getWidth());
    int middle = weights.length / 2;
    if (fate.range > OUTLINED_RANGE) {
      paint(context, camera, painter, place -> Colours.pixel(colourOf(place)));
    }
    for (int place = 0; fate.range <= OUTLINED_RANGE && place < weights.length; place++) {
      if (place == middle || (weights[place] != 0 && onBoard(place) != null)) {
        context.beginPath();
        BoardPainter.addCell(context, camera, at(place), -camera.cellSize() / 8);
        context.setFillStyle(
            Colours.css(place == middle ? colourOf(status, stateAt(place)) : colourOf(place)));
        context.fill();
      }
    }
    context.beginPath();
    BoardPainter.addCell(context, camera, cell, 0);
    context.setLineWidth(Math.max(2, camera.cellSize() / 12));
    context.setStrokeStyle(Colours.css(Colours.ink()));
    context.stroke();
  }

  /** Centred on the cell, and as close as shows every neighbour on a square of this side. */
  private Camera cameraFor(int pixels) {
    Geometry geometry = status.geometry();
    double reach = 0;
    for (int place = 0; place < weights.length; place++) {
      int dy = place / side - fate.range;
      if (weights[place] != 0) {
        double across = Math.abs(place % side - fate.range - geometry.shear * dy);
        reach = Math.max(reach, Math.max(across, Math.abs(dy) * geometry.rowHeight));
      }
    }
    return Camera.START
        .withGeometry(geometry, status.field())
        .onScreen(pixels, pixels, 1)
        .aimed(cell, 0.5, 0.5, pixels / (2 * reach + 1.1 + 2 * geometry.overhangX));
  }

  private void paint(
      CanvasRenderingContext2D context,
      Camera camera,
      BoardPainter painter,
      IntUnaryOperator pixelAt) {
    painter.load(
        new Frame(area, new byte[0]),
        (frame, pixels) -> {
          for (int place = 0; place < pixels.length; place++) {
            pixels[place] = weights[place] == 0 ? 0 : pixelAt.applyAsInt(place);
          }
        });
    painter.paintCells(context, camera, Cell.of(0, 0));
  }

  /** A state's colour on the card, where an empty cell needs one too. */
  static int colourOf(Status status, int state) {
    return state == 0 ? Colours.themed(0x253342, 0xdde5ec) : status.colourOf(state);
  }

  private int colourOf(int place) {
    return isCounted(place) && status.report().colours == null
        ? ring()
        : colourOf(status, stateAt(place));
  }

  private static int ring() {
    return Colours.themed(0xfcd34d, 0xf59e0b);
  }

  private int stateAt(int place) {
    return fate.surroundings.get(place) & 0xFF;
  }

  private boolean isCounted(int place) {
    return fate.counted.get(stateAt(place)) != 0;
  }

  private Cell at(int place) {
    return cell.moved(place % side - fate.range, place / side - fate.range);
  }

  /** Where a place is on the board: across a joined edge, or nowhere past a wall. */
  private @Nullable Cell onBoard(int place) {
    Topology field = status.field();
    Cell near = at(place);
    if (near.isOn(field)) {
      return near;
    }
    if (field.kind() == Topology.Kind.WALL) {
      return null;
    }
    if (!field.isFinite()) {
      return new Cell(
          wrapped(near.x(), field.left(), field.width()),
          wrapped(near.y(), field.top(), field.height()));
    }
    int beyond =
        field.cellBeyondEdge(near.x().intValue() - field.left(), near.y().intValue() - field.top());
    return Cell.of(field.left() + beyond % field.width(), field.top() + beyond / field.width());
  }

  private static BigInteger wrapped(BigInteger at, int first, int length) {
    return length == 0
        ? at
        : BigInteger.valueOf(first + Math.floorMod(at.intValue() - first, length));
  }
}
