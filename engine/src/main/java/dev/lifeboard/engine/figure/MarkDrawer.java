package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.script.Mark;
import dev.lifeboard.engine.text.Split;
import java.util.List;

/**
 * Draws a script's label, arrow or polygon with a pen, with a rim that sets it off from the cells.
 */
public final class MarkDrawer {
  static final double LINE_SPACING = 1.15;

  /** How far the baseline lies below the middle of the letters, as a share of their size. */
  static final double BASELINE = 0.35;

  /** A colour that is closer than this to the board's lightness gets a rim of the opposite one. */
  private static final double LEAST_CONTRAST = 0.2;

  private static final double BARB_ANGLE = 0.85 * Math.PI;

  private final Pen pen;
  private final int field;
  private final int ink;
  private final double rimWidth;

  /** A line's rim is this many pixels wide on each side. */
  public MarkDrawer(Pen pen, int field, int ink, double rimWidth) {
    this.pen = pen;
    this.field = field;
    this.ink = ink;
    this.rimWidth = rimWidth;
  }

  /** The points are the mark's in pixels, before it is turned, and the size is in pixels too. */
  public void draw(
      Mark mark, double[] points, String text, double size, int colour, double opacity) {
    int rim =
        Math.abs(Shades.lightness(colour) - Shades.lightness(field)) < LEAST_CONTRAST ? ink : field;
    double angle = mark.style().angle();
    if (mark.kind() == Mark.Kind.LABEL) {
      List<String> lines = Split.parts(text, "\n");
      for (int line = 0; line < lines.size(); line++) {
        double down = size * (BASELINE + line * LINE_SPACING);
        double[] at =
            turned(new double[] {points[0], points[1], points[0], points[1] + down}, angle);
        pen.write(
            new Pen.Words(
                lines.get(line), at[2], at[3], size, angle, colour, rim, size / 6, opacity));
      }
      return;
    }
    double[] line = turned(points, angle);
    if (mark.kind() == Mark.Kind.POLYFILL) {
      pen.fill(List.of(line), colour, opacity);
      return;
    }
    List<double[]> lines =
        mark.kind() == Mark.Kind.ARROW
            ? List.of(line, head(line, mark.style().head()))
            : List.of(line);
    pen.stroke(lines, size + 2 * rimWidth, rim, opacity);
    pen.stroke(lines, size, colour, opacity);
  }

  /** Turns points clockwise about the first. */
  static double[] turned(double[] points, double degrees) {
    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    double[] turned = new double[points.length];
    for (int at = 0; at < points.length; at += 2) {
      double x = points[at] - points[0];
      double y = points[at + 1] - points[1];
      turned[at] = points[0] + x * cos - y * sin;
      turned[at + 1] = points[1] + x * sin + y * cos;
    }
    return turned;
  }

  private static double[] head(double[] shaft, double share) {
    double x = shaft[2];
    double y = shaft[3];
    double length = Math.hypot(x - shaft[0], y - shaft[1]) * share;
    double angle = Math.atan2(y - shaft[1], x - shaft[0]);
    return new double[] {
      x + length * Math.cos(angle - BARB_ANGLE),
      y + length * Math.sin(angle - BARB_ANGLE),
      x,
      y,
      x + length * Math.cos(angle + BARB_ANGLE),
      y + length * Math.sin(angle + BARB_ANGLE)
    };
  }
}
