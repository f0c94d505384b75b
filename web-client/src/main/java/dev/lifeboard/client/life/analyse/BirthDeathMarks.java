package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.Overlay;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.protocol.life.FrameReport;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.analysis.NextGeneration;
import dev.lifeboard.engine.rule.Geometry;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Marks the births of the next generation with dots, and its deaths with crosses. */
final class BirthDeathMarks implements Overlay {
  /**
   * In CSS pixels to a cell. Where a shape would be too small to read, the cell is filled instead.
   */
  private static final double MIN_ZOOM = 2;

  private static final double DOTS_FROM = 5;
  private static final double CROSSES_FROM = 12;

  private final NextGenerationRequest next;
  private boolean on;
  private boolean closeEnough = true;

  BirthDeathMarks(NextGenerationRequest next) {
    this.next = next;
  }

  View control() {
    View legend =
        View.of(
            "p.hint.legend",
            View.of("span.birth").say("analyse.marks.birth"),
            View.of("span.death").say("analyse.marks.death"));
    return View.of(
        "div",
        Controls.toggle("feature.marks", () -> on, wanted -> toggle()),
        legend.visible(() -> closeEnough || !on),
        Controls.hint("analyse.marks.zoom").visible(() -> on && !closeEnough));
  }

  void toggle() {
    on = !on;
    next.wantChanges(on && closeEnough);
  }

  @Override
  public void draw(CanvasRenderingContext2D context, Camera camera) {
    if (closeEnough != (camera.zoom() >= MIN_ZOOM)) {
      closeEnough = !closeEnough;
      next.wantChanges(on && closeEnough);
      Redraw.request();
    }
    FrameReport frame = next.frame();
    if (on && closeEnough && frame != null && frame.forecast.changes != null) {
      byte[] changes = frame.forecast.changes.toJavaArray();
      Viewport viewport = frame.frame.unpack().viewport();
      trace(context, camera, viewport, changes, NextGeneration.BIRTH);
      context.setFillStyle(Colours.css(Colours.themed(0xfcd34d, 0xd97706)));
      context.fill();
      trace(context, camera, viewport, changes, NextGeneration.DEATH);
      if (camera.zoom() < CROSSES_FROM) {
        context.setFillStyle(Colours.css(0xf43f5e));
        context.fill();
      } else {
        context.setStrokeStyle(Colours.css(Colours.themed(0xd61f4c, 0x7f0d2b)));
        context.setLineCap("round");
        context.setLineWidth(Math.max(1.5 * camera.ratio(), camera.cellSize() / 7));
        context.stroke();
      }
    }
  }

  private static void trace(
      CanvasRenderingContext2D context,
      Camera camera,
      Viewport viewport,
      byte[] changes,
      byte kind) {
    double size = camera.cellSize();
    Geometry geometry = camera.geometry();
    Cell first = new Cell(viewport.x(), viewport.y());
    // The grid takes a pixel off the right and the bottom of a square.
    double shift = geometry == Geometry.SQUARE ? 0.5 : 0;
    double left = camera.middleX(first) - shift;
    double top = camera.middleY(first) - shift;
    boolean firstFlipped = camera.isFlipped(first);
    double side = size - 1;
    double reach = size * 0.22;
    context.beginPath();
    for (int at = 0; at < changes.length; at++) {
      if (changes[at] == kind) {
        int row = at / viewport.columns();
        int column = at % viewport.columns();
        boolean flipped = geometry.isFlipped(column, row) != firstFlipped;
        double x = left + (column - geometry.shear * row) * size;
        double middle = top + row * geometry.rowHeight * size;
        // A triangle has most room towards its base.
        double y =
            middle
                + (geometry != Geometry.TRIANGULAR ? 0 : flipped ? 1 : -1)
                    * geometry.rowHeight
                    * size
                    / 6;
        if (camera.zoom() < (kind == NextGeneration.BIRTH ? DOTS_FROM : CROSSES_FROM)) {
          BoardPainter.addCell(context, geometry.corners(flipped), x, middle, side);
        } else if (kind == NextGeneration.BIRTH) {
          context.moveTo(x + reach, y);
          context.arc(x, y, reach, 0, 2 * Math.PI);
        } else {
          context.moveTo(x - reach, y - reach);
          context.lineTo(x + reach, y + reach);
          context.moveTo(x + reach, y - reach);
          context.lineTo(x - reach, y + reach);
        }
      }
    }
  }
}
