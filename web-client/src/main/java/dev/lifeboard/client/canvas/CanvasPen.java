package dev.lifeboard.client.canvas;

import dev.lifeboard.engine.figure.Pen;
import dev.lifeboard.engine.figure.Shades;
import java.util.List;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Draws the outlines and words of a figure or a script on a canvas. */
public final class CanvasPen implements Pen {
  private final CanvasRenderingContext2D context;
  private final String weight;

  /** The weight is that of its letters, as CSS gives it. */
  public CanvasPen(CanvasRenderingContext2D context, String weight) {
    this.context = context;
    this.weight = weight;
    context.setLineJoin("round");
    context.setLineCap("round");
    context.setTextAlign("center");
    context.setTextBaseline("alphabetic");
  }

  /** For a context that is the pen's alone, as it leaves a state saved. */
  @Override
  public void clip(int left, int top, int width, int height) {
    context.restore();
    context.save();
    context.beginPath();
    context.rect(left, top, width, height);
    context.clip();
  }

  @Override
  public void fill(List<double[]> polygons, int colour, double opacity) {
    trace(polygons, opacity);
    context.setFillStyle(Shades.css(colour));
    context.fill();
  }

  @Override
  public void stroke(List<double[]> lines, double width, int colour, double opacity) {
    trace(lines, opacity);
    context.setLineWidth(width);
    context.setStrokeStyle(Shades.css(colour));
    context.stroke();
  }

  @Override
  public void write(Words words) {
    context.save();
    context.setGlobalAlpha(words.opacity());
    context.translate(words.x(), words.y());
    context.rotate(Math.toRadians(words.angle()));
    context.setFont(weight + " " + Math.max(1, (int) words.size()) + "px " + FONTS);
    if (words.rimWidth() > 0) {
      context.setLineWidth(words.rimWidth());
      context.setStrokeStyle(Shades.css(words.rim()));
      context.strokeText(words.text(), 0, 0);
    }
    context.setFillStyle(Shades.css(words.colour()));
    context.fillText(words.text(), 0, 0);
    context.restore();
  }

  private void trace(List<double[]> outlines, double opacity) {
    context.setGlobalAlpha(opacity);
    context.beginPath();
    for (double[] points : outlines) {
      context.moveTo(points[0], points[1]);
      for (int at = 2; at < points.length; at += 2) {
        context.lineTo(points[at], points[at + 1]);
      }
    }
  }
}
