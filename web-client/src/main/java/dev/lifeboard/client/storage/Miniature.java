package dev.lifeboard.client.storage;

import dev.lifeboard.engine.rule.Geometry;
import org.jspecify.annotations.Nullable;

/** A small picture of a board, spelt as rows between slashes with a character for each colour. */
public final class Miniature {
  public static final int SIDE = 56;
  public static final char BLANK = '.';

  /**
   * Letters from this one on spell a colour of their own, with four bits each of red, green and
   * blue.
   */
  private static final char OWN_COLOURS = 0x1000;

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

  /** The letter for a colour, given as 0xRRGGBB, that is meant for a dark background. */
  public static char letterOf(int rgb) {
    return (char) (OWN_COLOURS | (rgb >> 12 & 0xF00) | (rgb >> 8 & 0xF0) | (rgb >> 4 & 0xF));
  }

  /** The colour that a letter spells, as CSS has it, or null if it is left to the style sheet. */
  public static @Nullable String colourOf(char letter) {
    return letter < OWN_COLOURS ? null : "#" + Integer.toHexString(letter).substring(1);
  }

  /**
   * Gives a cell the colour that this letter spells, or that the Recent list's styles have for it.
   */
  public void set(int x, int y, char colour) {
    letters[y / shrink * stride + x / shrink] = colour;
  }

  /** With a sign in front if the cells are no squares. */
  public String spelt(Geometry geometry) {
    return signOf(geometry) + this;
  }

  public static String signOf(Geometry geometry) {
    return geometry == Geometry.SQUARE ? "" : geometry == Geometry.HEXAGONAL ? "*" : "^";
  }

  @Override
  public String toString() {
    return new String(letters);
  }
}
