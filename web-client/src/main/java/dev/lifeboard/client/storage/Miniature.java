package dev.lifeboard.client.storage;

/** A small picture of a board, spelt as rows between slashes with a character for each colour. */
public final class Miniature {
  public static final int SIDE = 56;
  public static final char BLANK = '.';

  private final int shrink;
  private final int stride;
  private final char[] letters;

  /** For a board of this size, which is shrunk until it fits. */
  public Miniature(int width, int height) {
    shrink = (Math.max(width, height) + SIDE - 1) / SIDE;
    stride = (width + shrink - 1) / shrink + 1;
    letters = new char[stride * ((height + shrink - 1) / shrink) - 1];
    for (int at = 0; at < letters.length; at++) {
      letters[at] = at % stride == stride - 1 ? '/' : BLANK;
    }
  }

  /** Gives a cell the colour that recent.css has for this letter. */
  public void set(int x, int y, char colour) {
    letters[y / shrink * stride + x / shrink] = colour;
  }

  @Override
  public String toString() {
    return new String(letters);
  }
}
