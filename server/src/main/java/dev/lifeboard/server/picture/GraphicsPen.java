package dev.lifeboard.server.picture;

import dev.lifeboard.engine.figure.Pen;
import dev.lifeboard.engine.lesson.Words;
import dev.lifeboard.engine.message.InputException;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Draws a figure's outlines and words with the JVM's graphics, in a font of this system. */
public final class GraphicsPen implements Pen {
  /** Letters are outlined at this size and then scaled, so that no hinting moves them. */
  private static final int FONT_SIZE = 100;

  private final Graphics2D graphics;

  private GraphicsPen(Graphics2D graphics) {
    this.graphics = graphics;
  }

  /** A {@link Pen.Lender}. */
  public static void drawOver(int[] pixels, int width, Consumer<Pen> drawing) {
    Graphics2D graphics = Images.graphicsOver(pixels, width);
    drawing.accept(new GraphicsPen(graphics));
    graphics.dispose();
    // The graphics clear the opacity of each pixel that they touch.
    Arrays.setAll(pixels, at -> pixels[at] | 0xFF000000);
  }

  @Override
  public void clip(int left, int top, int width, int height) {
    graphics.setClip(left, top, width, height);
  }

  @Override
  public void fill(List<double[]> polygons, int colour, double opacity) {
    paint(path(polygons), colour, opacity);
  }

  @Override
  public void stroke(List<double[]> lines, double width, int colour, double opacity) {
    paint(stroked(path(lines), width), colour, opacity);
  }

  @Override
  public void write(Words words) {
    if (words.text().isBlank()) {
      return;
    }
    TextLayout text = set(words.text());
    AffineTransform place = AffineTransform.getTranslateInstance(words.x(), words.y());
    place.rotate(Math.toRadians(words.angle()));
    place.scale(words.size() / FONT_SIZE, words.size() / FONT_SIZE);
    place.translate(-text.getAdvance() / 2, 0);
    Shape letters = text.getOutline(place);
    if (words.rimWidth() > 0) {
      paint(stroked(letters, words.rimWidth()), words.rim(), words.opacity());
    }
    paint(letters, words.colour(), words.opacity());
  }

  /** In the first of the fonts that is installed and has every letter, or else the system's own. */
  private static TextLayout set(String text) {
    try {
      Font font =
          Arrays.stream(FONTS.split(", "))
              .map(name -> new Font(name, Font.PLAIN, FONT_SIZE))
              .filter(
                  named ->
                      named.getFamily().equals(named.getName()) && named.canDisplayUpTo(text) < 0)
              .findFirst()
              .orElse(new Font(Font.SANS_SERIF, Font.PLAIN, FONT_SIZE));
      return new TextLayout(text, font, new FontRenderContext(null, true, true));
    } catch (InternalError | LinkageError | RuntimeException noFonts) {
      // Which of these it is depends on the JDK, and on what the system lacks.
      throw new InputException("figure.noFonts");
    }
  }

  private void paint(Shape shape, int colour, double opacity) {
    graphics.setColor(new Color((int) Math.round(255 * opacity) << 24 | colour, true));
    graphics.fill(shape);
  }

  private static Shape stroked(Shape shape, double width) {
    return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
        .createStrokedShape(shape);
  }

  private static Shape path(List<double[]> outlines) {
    Path2D path = new Path2D.Double();
    for (double[] points : outlines) {
      path.moveTo(points[0], points[1]);
      for (int at = 2; at < points.length; at += 2) {
        path.lineTo(points[at], points[at + 1]);
      }
    }
    return path;
  }
}
