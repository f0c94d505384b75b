package dev.lifeboard.client.life.script;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.FlashGuard;
import dev.lifeboard.client.life.bridge.ScriptView;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.engine.script.Mark;
import dev.lifeboard.engine.script.Track;
import java.util.List;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/**
 * Draws a script's labels, arrows and polygons over the cells, each with a rim that sets it off.
 */
final class MarkPainter {
  /** A large shape that comes and goes could flash, so it is no stronger than softened cells. */
  private static final double FAINT = 0.25;

  /** A colour that is closer than this to the board's lightness gets a rim of the opposite one. */
  private static final double LEAST_CONTRAST = 0.2;

  private static final double BARB_ANGLE = 0.85 * Math.PI;

  private final CanvasRenderingContext2D context;
  private final ScriptView view;
  private final Camera camera;
  private final Status status;
  private final Track track;
  private final double generation;
  private final double left;
  private final double top;

  MarkPainter(CanvasRenderingContext2D context, ScriptView view, Status status, Track track) {
    this.context = context;
    this.view = view;
    this.status = status;
    this.track = track;
    camera = view.camera();
    generation = status.generation().doubleValue();
    left = camera.left(view.frame().x());
    top = camera.top(view.frame().y());
  }

  /** Labels lie over the rest. */
  void paint(List<Mark> marks) {
    boolean guarded = status.isPlaying() && !FlashGuard.isFlashingAllowed();
    context.setLineJoin("round");
    context.setLineCap("round");
    context.setTextAlign("center");
    context.setTextBaseline("middle");
    for (boolean labels : new boolean[] {false, true}) {
      for (Mark mark : marks) {
        double opacity = mark.opacity(generation, camera.zoom() / view.scale());
        if (opacity > 0 && labels == (mark.kind() == Mark.Kind.LABEL)) {
          boolean faint = guarded && mark.kind() == Mark.Kind.POLYFILL && mark.isTimed();
          context.save();
          context.setGlobalAlpha(faint ? Math.min(FAINT, opacity) : opacity);
          paint(mark);
          context.restore();
        }
      }
    }
  }

  private void paint(Mark mark) {
    Mark.Style style = mark.style();
    double size =
        style.size() * camera.ratio() * (style.sizeFixed() ? 1 : camera.zoom() / mark.zoom());
    int colour = BoardLook.rgb(style.colour(), Colours.ink());
    context.translate(x(mark, 0), y(mark, 0));
    context.rotate(Math.toRadians(style.angle()));
    context.setFillStyle(Colours.css(colour));
    boolean faint =
        Math.abs(BoardLook.lightness(colour) - BoardLook.lightness(Colours.field()))
            < LEAST_CONTRAST;
    context.setStrokeStyle(Colours.css(faint ? Colours.ink() : Colours.field()));
    if (mark.kind() == Mark.Kind.LABEL) {
      write(mark.text(status.generation().toString(), status.population().toString()), size);
      return;
    }
    trace(mark);
    if (mark.kind() == Mark.Kind.POLYFILL) {
      context.fill();
    } else {
      context.setLineWidth(size + 2 * camera.ratio());
      context.stroke();
      context.setLineWidth(size);
      context.setStrokeStyle(Colours.css(colour));
      context.stroke();
    }
  }

  private void write(String text, double size) {
    context.setFont("500 " + Math.max(1, (int) size) + "px Inter, system-ui, sans-serif");
    context.setLineWidth(size / 6);
    for (int start = 0, line = 0; start < text.length(); line++) {
      int end = (text + "\n").indexOf('\n', start);
      context.strokeText(text.substring(start, end), 0, line * size * 1.15);
      context.fillText(text.substring(start, end), 0, line * size * 1.15);
      start = end + 1;
    }
  }

  private void trace(Mark mark) {
    context.beginPath();
    double x = 0;
    double y = 0;
    for (int point = 0; point < mark.points().size() / 2; point++) {
      x = x(mark, point) - x(mark, 0);
      y = y(mark, point) - y(mark, 0);
      context.lineTo(x, y);
    }
    for (int side = -1; side <= 1 && mark.kind() == Mark.Kind.ARROW; side += 2) {
      double length = Math.sqrt(x * x + y * y) * mark.style().head();
      double angle = Math.atan2(y, x) + side * BARB_ANGLE;
      context.moveTo(x, y);
      context.lineTo(x + length * Math.cos(angle), y + length * Math.sin(angle));
    }
  }

  private double x(Mark mark, int point) {
    return camera.screenX(
        left + (mark.x(point, generation, track) + 0.5) * camera.cellSize(), down(mark, point));
  }

  private double y(Mark mark, int point) {
    return camera.screenY(down(mark, point));
  }

  private double down(Mark mark, int point) {
    return top + (mark.y(point, generation, track) + 0.5) * camera.cellSize();
  }
}
