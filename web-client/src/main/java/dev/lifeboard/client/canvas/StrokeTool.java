package dev.lifeboard.client.canvas;

import dev.lifeboard.engine.rule.Geometry;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/**
 * Paints by dragging. A stroke is only a picture until it is released, so cancelling costs nothing.
 */
public final class StrokeTool implements Tool {
  /** Further out than this a stroke would cover millions of cells that nobody can see. */
  private static final double MIN_ZOOM = 1.0 / 128;

  private final GestureTarget canvas;
  private final int state;
  private final Stroke.Shape shape;
  private final Surface surface;

  /** What strokes are painted on. */
  public interface Surface {
    /** A stroke has begun: playback should hold until commit or cancel. */
    void hold();

    /** Gives the state to the stroke's cells; the canvas must be shown a new frame afterwards. */
    void commit(Stroke stroke, int state);

    void cancel();

    /** Shows a stroke so far in a way of its own, and says so, or leaves that to the tool. */
    default boolean preview(Stroke stroke, int state) {
      return false;
    }

    /** The colour of a stroke that does not erase. */
    default int colour() {
      return Colours.accent();
    }

    /** The view is too far out for drawing. */
    default void tooFarOut() {}
  }

  /** Paints this state, or 0 while Shift or the right button is down. */
  public StrokeTool(GestureTarget canvas, int state, Surface surface) {
    this(canvas, state, Stroke.Shape.FREEHAND, surface);
  }

  public StrokeTool(GestureTarget canvas, int state, Stroke.Shape shape, Surface surface) {
    this.canvas = canvas;
    this.shape = shape;
    this.state = state;
    this.surface = surface;
  }

  @Override
  public @Nullable Gesture begin(Pointer pointer) {
    if (canvas.camera().zoom() < MIN_ZOOM) {
      surface.tooFarOut();
      return null;
    }
    surface.hold();
    return new Drawing(new Stroke(pointer.cell.x(), pointer.cell.y()), pointer.erasing ? 0 : state);
  }

  @Override
  public boolean spansCells() {
    return shape != Stroke.Shape.FREEHAND;
  }

  private final class Drawing implements Gesture {
    private final Stroke stroke;
    private final int ink;
    private boolean previewed;

    Drawing(Stroke stroke, int ink) {
      this.stroke = stroke;
      this.ink = ink;
      previewed = surface.preview(stroke, ink);
    }

    @Override
    public void move(Pointer pointer) {
      stroke.dragTo(pointer.cell.x(), pointer.cell.y(), shape);
      previewed = surface.preview(stroke, ink);
    }

    @Override
    public void finish() {
      canvas.showUntilNextFrame(this);
      surface.commit(stroke, ink);
    }

    @Override
    public void cancel() {
      surface.cancel();
    }

    @Override
    public void draw(CanvasRenderingContext2D context, Camera camera) {
      if (previewed) {
        return;
      }
      String colour = Colours.css(ink == 0 ? Colours.field() : surface.colour());
      double size = camera.cellSize();
      BoardPainter.clipToField(context, camera, canvas.field());
      Geometry geometry = camera.geometry();
      Cell start = new Cell(stroke.x(), stroke.y());
      double gap = BoardPainter.gap(camera);
      // The grid takes its gap off the right and the bottom of a square.
      double shift = geometry == Geometry.SQUARE ? gap / 2 : 0;
      context.translate(camera.middleX(start) - shift, camera.middleY(start) - shift);
      context.beginPath();
      if (size >= 1) {
        boolean flipped = camera.isFlipped(start);
        context.setFillStyle(colour);
        stroke.forEachCell(
            geometry,
            (dx, dy) -> {
              context.beginPath();
              BoardPainter.addCell(
                  context,
                  geometry.corners(flipped != geometry.isFlipped(dx, dy)),
                  (dx - geometry.shear * dy) * size,
                  dy * geometry.rowHeight * size,
                  size - gap);
              context.fill();
            });
        return;
      }
      int[] points = stroke.points();
      for (int at = 0; at < points.length; at += 2) {
        context.lineTo(
            (points[at] - geometry.shear * points[at + 1]) * size,
            points[at + 1] * geometry.rowHeight * size);
      }
      context.setStrokeStyle(colour);
      context.setLineWidth(camera.ratio());
      context.stroke();
    }
  }
}
