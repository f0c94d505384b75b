package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.rule.Geometry;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Draws cells of one shape and size into pixels, with smooth edges. It copies a mask for each cell
 * that has a colour, which is far quicker than filling as many polygons.
 */
public final class CellStamps {
  /** A cell is placed to the nearest of this many parts of a pixel. */
  private static final int PHASES = 4;

  private final Geometry geometry;
  private final double size;
  private final double gap;

  /** How many pixels a mask reaches from its middle, and its sides. */
  private final int reachX;

  private final int reachY;
  private final int maskWidth;
  private final int maskHeight;

  /**
   * For each phase across and down and each way up, the pixels that a cell covers: a column, a row
   * and an opacity from 1 to 256 for each.
   */
  private final short[] @Nullable [] masks = new short[2 * PHASES * PHASES][];

  /**
   * A column is {@code size} pixels wide, and {@code gap} pixels are left between two cells. Below
   * 0 they overlap.
   */
  public CellStamps(Geometry geometry, double size, double gap) {
    this.geometry = geometry;
    this.size = size;
    this.gap = gap;
    reachX = (int) Math.ceil(size * (0.5 + geometry.overhangX) + Math.max(0, -gap));
    reachY = (int) Math.ceil(size * geometry.height(1) / 2 + Math.max(0, -gap));
    maskWidth = 2 * reachX + 1;
    maskHeight = 2 * reachY + 1;
  }

  public boolean isFor(Geometry otherGeometry, double otherSize, double otherGap) {
    return geometry == otherGeometry && size == otherSize && gap == otherGap;
  }

  /** Colours row by row, each with its opacity in the top byte. 0 is nothing. */
  @SuppressWarnings("ArrayRecordComponent") // It is drawn into, and never compared.
  public record Image(int[] colours, int width) {}

  /** Draws a cell for each colour of {@code cells}, the first with its middle at (x, y). */
  public void draw(Image cells, boolean firstFlipped, double x, double y, Image onto) {
    int[] colours = cells.colours;
    for (int row = 0, at = 0; at < colours.length; row++) {
      int down = (int) Math.floor((y + row * geometry.rowHeight * size) * PHASES + 0.5);
      for (int column = 0; column < cells.width; column++, at++) {
        if (colours[at] != 0) {
          int across =
              (int) Math.floor((x + (column - row * geometry.shear) * size) * PHASES + 0.5);
          stamp(colours[at], across, down, geometry.isFlipped(column, row) != firstFlipped, onto);
        }
      }
    }
  }

  private void stamp(int colour, int across, int down, boolean flipped, Image onto) {
    int left = Math.floorDiv(across, PHASES) - reachX;
    int top = Math.floorDiv(down, PHASES) - reachY;
    int[] pixels = onto.colours;
    int width = onto.width;
    int end = pixels.length;
    if (left >= width || left + maskWidth <= 0 || top >= end / width || top + maskHeight <= 0) {
      return;
    }
    short[] mask = mask(across & (PHASES - 1), down & (PHASES - 1), flipped);
    for (int at = 0; at < mask.length; at += 3) {
      int x = left + mask[at];
      int to = (top + mask[at + 1]) * width + x;
      int opacity = (mask[at + 2] * (colour >>> 24)) >> 8;
      if (x >= 0 && x < width && to >= 0 && to < end && opacity > pixels[to] >>> 24) {
        pixels[to] = opacity << 24 | (colour & 0xFFFFFF);
      }
    }
  }

  private short[] mask(int phaseX, int phaseY, boolean flipped) {
    int index = (phaseY * PHASES + phaseX) * 2 + (flipped ? 1 : 0);
    short[] mask = masks[index];
    if (mask == null) {
      mask = new short[maskWidth * maskHeight];
      Arrays.fill(mask, (short) 256);
      double[] corners = geometry.corners(flipped);
      for (int at = 0; at < corners.length; at += 2) {
        trim(
            mask,
            corners,
            at,
            reachX + (double) phaseX / PHASES,
            reachY + (double) phaseY / PHASES);
      }
      mask = covered(mask);
      masks[index] = mask;
    }
    return mask;
  }

  private short[] covered(short[] opacities) {
    short[] covered = new short[3 * opacities.length];
    int length = 0;
    for (int at = 0; at < opacities.length; at++) {
      if (opacities[at] > 0) {
        covered[length++] = (short) (at % maskWidth);
        covered[length++] = (short) (at / maskWidth);
        covered[length++] = opacities[at];
      }
    }
    return Arrays.copyOf(covered, length);
  }

  /** Clears what lies beyond the side that starts at a corner, for a cell around (x, y). */
  private void trim(short[] mask, double[] corners, int corner, double x, double y) {
    int next = (corner + 2) % corners.length;
    double normalX = corners[next + 1] - corners[corner + 1];
    double normalY = corners[corner] - corners[next];
    double away = size * (normalX * corners[corner] + normalY * corners[corner + 1]);
    double scale = Math.signum(away) / Math.hypot(normalX, normalY);
    for (int row = 0, at = 0; row < maskHeight; row++) {
      for (int column = 0; column < maskWidth; column++, at++) {
        double inside = (away - normalX * (column + 0.5 - x) - normalY * (row + 0.5 - y)) * scale;
        mask[at] = (short) Math.max(0, Math.min(mask[at], 256 * (inside + 0.5 - gap / 2)));
      }
    }
  }
}
