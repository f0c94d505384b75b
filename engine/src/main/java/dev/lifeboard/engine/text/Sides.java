package dev.lifeboard.engine.text;

/**
 * A size as people type it: {@code 128x96}, width first, or one number for both sides. A side that
 * is no count is -1.
 *
 * @param single whether only one number was given
 */
public record Sides(int width, int height, boolean single) {
  public static Sides parse(String text) {
    int cross = Ascii.lowerCase(text).replace('×', 'x').indexOf('x');
    return new Sides(
        NumberParser.smallCount(cross < 0 ? text : text.substring(0, cross)),
        NumberParser.smallCount(text.substring(cross + 1)),
        cross < 0);
  }

  /** Whether both sides are in this range. */
  public boolean areWithin(int least, int most) {
    return Math.min(width, height) >= least && Math.max(width, height) <= most;
  }
}
