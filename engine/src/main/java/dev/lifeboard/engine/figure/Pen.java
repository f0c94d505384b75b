package dev.lifeboard.engine.figure;

import java.util.List;
import java.util.function.Consumer;

/**
 * Draws outlines and words: into an SVG, or with the browser's or the JVM's own graphics, which
 * have the fonts. Points are x and y in turn, in pixels. Colours are 0xRRGGBB.
 */
public interface Pen {
  /** The fonts that words are set in, as CSS lists them. */
  String FONTS = "Inter, Helvetica, Arial, Liberation Sans, sans-serif";

  /** Lets a pen draw over pixels, which are 0xAARRGGBB row by row. */
  interface Lender {
    void drawOver(int[] pixels, int width, Consumer<Pen> drawing);
  }

  /** Keeps what is drawn from now on within a rectangle, in place of any earlier one. */
  void clip(int left, int top, int width, int height);

  void fill(List<double[]> polygons, int colour, double opacity);

  /** Draws lines with round ends and corners. */
  void stroke(List<double[]> lines, double width, int colour, double opacity);

  void write(Words words);

  /**
   * One line of text, with the middle of its baseline at (x, y).
   *
   * @param angle degrees clockwise
   * @param rim the colour of an outline that sets the letters off from what is under them
   * @param rimWidth 0 for none
   */
  record Words(
      String text,
      double x,
      double y,
      double size,
      double angle,
      int colour,
      int rim,
      double rimWidth,
      double opacity) {}
}
