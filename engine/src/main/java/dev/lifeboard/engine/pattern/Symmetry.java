package dev.lifeboard.engine.pattern;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.text.Ascii;
import java.util.ArrayList;
import java.util.List;

/**
 * The symmetries of soups, under Catagolue's names. C is rotation alone, and D has mirrors, which
 * are orthogonal (+) or diagonal (x). The last digit says how many cells touch the centre.
 */
public enum Symmetry {
  C1("C1", 0, 0, "0"),
  C2_1("C2_1", 0, 0, "03"),
  C2_2("C2_2", 0, 1, "03"),
  C2_4("C2_4", 1, 1, "03"),
  C4_1("C4_1", 0, 0, "0356"),
  C4_4("C4_4", 1, 1, "0356"),
  D2_PLUS_1("D2_+1", 0, 0, "02"),
  D2_PLUS_2("D2_+2", 0, 1, "02"),
  D2_X("D2_x", 0, 0, "04"),
  D4_PLUS_1("D4_+1", 0, 0, "0123"),
  D4_PLUS_2("D4_+2", 1, 0, "0123"),
  D4_PLUS_4("D4_+4", 1, 1, "0123"),
  D4_X1("D4_x1", 0, 0, "0347"),
  D4_X4("D4_x4", 1, 1, "0347"),
  D8_1("D8_1", 0, 0, "01234567"),
  D8_4("D8_4", 1, 1, "01234567");

  /** The side of the square from which Catagolue makes a soup. */
  public static final int SIDE = 16;

  private static final int MIRROR_X = 1;
  private static final int MIRROR_Y = 2;
  private static final int TRANSPOSE = 4;

  private final String id;

  /** 1 where the centre lies on the left or top edge of cell (0, 0), and 0 where in its middle. */
  private final int evenX;

  private final int evenY;

  /** A digit for each orientation that leaves a soup unchanged: a sum of the three flags. */
  private final String orientations;

  Symmetry(String id, int evenX, int evenY, String orientations) {
    this.id = id;
    this.evenX = evenX;
    this.evenY = evenY;
    this.orientations = orientations;
  }

  public String id() {
    return id;
  }

  public static List<String> ids() {
    List<String> ids = new ArrayList<>();
    for (Symmetry symmetry : values()) {
      ids.add(symmetry.id);
    }
    return ids;
  }

  /** The symmetry with this name, in either letter case. */
  public static Symmetry named(String name) {
    for (Symmetry symmetry : values()) {
      if (Ascii.lowerCase(symmetry.id).equals(Ascii.lowerCase(name))) {
        return symmetry;
      }
    }
    throw new InputException("search.symmetry.unknown", Excerpt.of(name), String.join(", ", ids()));
  }

  /** The soup that Catagolue makes of a square of 16x16 cells whose top left is (0, 0). */
  public Pattern expand(Pattern square) {
    if (!has(TRANSPOSE)) {
      return images(square);
    }
    // A diagonal mirror needs only half of the square. With two, the other half fills the gaps.
    Pattern above = wedge(SIDE);
    Pattern soup = images(common(square, above));
    return this == D4_X1 || this == D4_X4
        ? soup.overlaid(images(image(common(square, image(above, TRANSPOSE)), MIRROR_Y)))
        : soup;
  }

  /**
   * A soup of even density, in the largest box with this symmetry that lies on a finite field of
   * this size.
   */
  public Pattern soup(int width, int height, long seed, double percent) {
    Pattern field = Pattern.filled(Box.of(-(width / 2), -(height / 2), width, height));
    Pattern rest = Soup.of(width, height, seed, percent);
    for (int orientation = 1; orientation < 8; orientation++) {
      rest = has(orientation) ? common(rest, image(field, orientation)) : rest;
    }
    // Each eighth of the plane gives its cells to its images, unless an earlier one has.
    Pattern wedge = wedge(Math.max(width, height) / 2 + 1);
    Pattern soup = Pattern.EMPTY;
    for (int orientation = 0; orientation < 8; orientation++) {
      Pattern eighth = image(wedge, orientation);
      soup = soup.overlaid(images(common(rest, eighth)));
      rest = rest.minus(images(eighth));
    }
    return soup;
  }

  private boolean has(int orientation) {
    return orientations.indexOf('0' + orientation) >= 0;
  }

  private Pattern images(Pattern cells) {
    Pattern all = cells;
    for (int orientation = 1; orientation < 8; orientation++) {
      all = has(orientation) ? all.overlaid(image(cells, orientation)) : all;
    }
    return all;
  }

  private Pattern image(Pattern cells, int orientation) {
    Pattern image = cells;
    if ((orientation & TRANSPOSE) != 0) {
      image = image.turned(Transform.CLOCKWISE).turned(Transform.LEFT_RIGHT);
    }
    if ((orientation & MIRROR_X) != 0) {
      image = image.turned(Transform.LEFT_RIGHT).translated(1 - evenX, 0);
    }
    if ((orientation & MIRROR_Y) != 0) {
      image = image.turned(Transform.TOP_BOTTOM).translated(0, 1 - evenY);
    }
    return image;
  }

  /** The cells of a square at (0, 0) that are on its diagonal or above it. */
  private static Pattern wedge(int side) {
    PatternBuilder wedge = new PatternBuilder();
    for (int row = 0; row < side; row++) {
      wedge.run(row, row, side - row, 1);
    }
    return wedge.build();
  }

  private static Pattern common(Pattern one, Pattern other) {
    return one.minus(one.minus(other));
  }
}
