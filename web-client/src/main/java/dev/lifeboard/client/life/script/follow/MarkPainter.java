package dev.lifeboard.client.life.script.follow;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.CanvasPen;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.FlashGuard;
import dev.lifeboard.client.life.bridge.ScriptView;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.engine.figure.MarkDrawer;
import dev.lifeboard.engine.script.Mark;
import dev.lifeboard.engine.script.Track;
import java.util.List;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Places a script's labels, arrows and polygons over the cells in view. */
final class MarkPainter {
  /** A large shape that comes and goes could flash, so it is no stronger than softened cells. */
  private static final double FAINT = 0.25;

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
    context.save();
    MarkDrawer drawer =
        new MarkDrawer(
            new CanvasPen(context, "500"), Colours.field(), Colours.ink(), camera.ratio());
    for (boolean labels : new boolean[] {false, true}) {
      for (Mark mark : marks) {
        double opacity = mark.opacity(generation, camera.zoom() / view.scale());
        if (opacity > 0 && labels == (mark.kind() == Mark.Kind.LABEL)) {
          boolean faint = guarded && mark.kind() == Mark.Kind.POLYFILL && mark.isTimed();
          paint(mark, faint ? Math.min(FAINT, opacity) : opacity, drawer);
        }
      }
    }
    context.restore();
  }

  private void paint(Mark mark, double opacity, MarkDrawer drawer) {
    Mark.Style style = mark.style();
    double size =
        style.size() * camera.ratio() * (style.sizeFixed() ? 1 : camera.zoom() / mark.zoom());
    double[] points = new double[mark.points().size()];
    for (int point = 0; point < points.length / 2; point++) {
      points[2 * point] = x(mark, point);
      points[2 * point + 1] = y(mark, point);
    }
    String text = mark.text(status.generation().toString(), status.population().toString());
    drawer.draw(mark, points, text, size, BoardLook.rgb(style.colour(), Colours.ink()), opacity);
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
