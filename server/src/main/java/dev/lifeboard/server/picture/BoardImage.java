package dev.lifeboard.server.picture;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Geometry;
import java.math.BigInteger;
import java.util.Objects;

/**
 * Draws a board in a picture of its own shape, with a whole number of pixels to a cell if they fit.
 */
public final class BoardImage {
  private static final int USUAL_SIDE = 1600;
  private static final int LARGEST_SIDE_BITS = 12;
  private static final int LARGEST_CELL = 32;

  private BoardImage() {}

  public static byte[] png(Board board) {
    Box area = Objects.requireNonNullElse(board.extent(), Box.of(0, 0, 1, 1));
    BigInteger longest = area.width().max(area.height());
    int shrink = longest.subtract(BigInteger.ONE).shiftRight(LARGEST_SIDE_BITS).bitLength();
    int zoom = (int) Math.max(1, Math.min(LARGEST_CELL, USUAL_SIDE / longest.doubleValue()));
    Geometry geometry = board.rule().geometry();
    int columns = Raster.samplesFor(area.width(), shrink).intValue();
    int rows = Raster.samplesFor(area.height(), shrink).intValue();
    Picture picture =
        new Picture(
            pixels(geometry.width(columns, rows), zoom), pixels(geometry.height(rows), zoom));
    picture.draw(board, area);
    return picture.png();
  }

  private static int pixels(double columns, int zoom) {
    return (int) Math.ceil(columns * zoom) + 2 * Picture.MARGIN;
  }
}
