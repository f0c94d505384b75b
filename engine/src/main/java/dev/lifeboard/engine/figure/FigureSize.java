package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.text.Sides;

/**
 * How large a picture should be, in pixels. What is 0 is left to the picture.
 *
 * @param width the longer side, unless there is a height
 * @param cell the size of a cell, or beside a width the most that it may be
 */
public record FigureSize(int width, int height, int cell) {
  static final FigureSize AUTOMATIC = new FigureSize(0, 0, 0);
  private static final int SMALLEST_SIDE = 16;

  /**
   * Reads the longer side, as in {@code 1200}, or both, as in {@code 1200x630}. Blank is automatic.
   */
  public static FigureSize parse(String text, FigureFormat format) {
    if (text.trim().isEmpty()) {
      return AUTOMATIC;
    }
    Sides sides = Sides.parse(text);
    if (!sides.areWithin(SMALLEST_SIDE, format.largestSide)) {
      throw new InputException(
          "figure.badSize", Excerpt.of(text), SMALLEST_SIDE, format.largestSide);
    }
    return new FigureSize(sides.width(), sides.single() ? 0 : sides.height(), 0);
  }
}
