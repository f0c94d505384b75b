package dev.lifeboard.server.picture;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * A picture in the app's colours. Drawing costs what the pixels cost, however many the cells, and
 * needs no display and no fonts. Colours are 0xRRGGBB.
 */
public final class Picture {
  /** The size that link previews are shown at. */
  public static final int PREVIEW_WIDTH = 1200;

  public static final int PREVIEW_HEIGHT = 630;

  private static final int BACKGROUND = 0x131C24;
  private static final int FIELD = 0x0B1117;
  static final int ALIVE = 0x5EEAD4;
  private static final int DYING = 0x2F5FC4;

  public static final int MARGIN = 12;
  private static final int LARGEST_CELL = 56;

  /** From this many pixels a cell, there is a line between cells. */
  private static final int SPACED_CELL = 4;

  static {
    System.setProperty("java.awt.headless", "true");
  }

  private final BufferedImage image;
  private final int[] pixels;

  /** Each side must be more than twice the margin of 12 pixels. */
  public Picture(int width, int height) {
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    Arrays.fill(pixels, BACKGROUND);
  }

  public int width() {
    return image.getWidth();
  }

  public int height() {
    return image.getHeight();
  }

  /** Draws a finite field whole if its cells can be made out that way, else just the pattern. */
  public void draw(Board board) {
    Box bounds = board.cells().bounds();
    Box area = bounds == null ? Box.of(0, 0, 1, 1) : bounds;
    if (board.topology().isFinite() && fit(Box.of(board.topology())).zoom() >= SPACED_CELL) {
      area = Box.of(board.topology());
      drawField(area);
    } else {
      Arrays.fill(pixels, FIELD);
    }
    drawCells(area, board.cells(), ALIVE);
  }

  /** Darkens the place that this area takes when it is fitted into the picture. */
  public void drawField(Box area) {
    Fit fit = fit(area);
    fill(fit.left(), fit.top(), fit.columns() * fit.zoom(), fit.rows() * fit.zoom(), FIELD);
  }

  /** Draws the cells of an area, fitted into the picture; dead cells leave it as it is. */
  public void drawCells(Box area, Pattern cells, int colour) {
    Fit fit = fit(area);
    Raster raster = new Raster(area.x(), area.y(), fit.shrink(), fit.columns(), fit.rows());
    cells.draw(raster);
    byte[] samples = raster.samples();
    int densest = 1;
    for (byte sample : samples) {
      densest = Math.max(densest, sample & 0xFF);
    }
    int side = fit.zoom() < SPACED_CELL ? fit.zoom() : fit.zoom() - Math.max(1, fit.zoom() / 10);
    for (int at = 0; at < samples.length; at++) {
      int sample = samples[at] & 0xFF;
      if (sample != 0) {
        int shade =
            fit.shrink() > 0
                ? blend(FIELD, colour, 0.4 + 0.6 * sample / densest)
                : sample == 1 ? colour : blend(DYING, FIELD, 0.7 * (sample - 2) / densest);
        int x = fit.left() + at % fit.columns() * fit.zoom();
        fill(x, fit.top() + at / fit.columns() * fit.zoom(), side, side, shade);
      }
    }
  }

  /** For shapes other than cells. Draw no text with it: a server may have no fonts. */
  public Graphics2D graphics() {
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setColor(new Color(FIELD));
    return graphics;
  }

  public byte[] png() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // Given a plain stream, ImageIO would go through a temporary file.
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** An area as samples of 2^shrink cells a side, each drawn {@code zoom} pixels a side. */
  private record Fit(int shrink, int columns, int rows, int zoom, int left, int top) {}

  private Fit fit(Box area) {
    int roomX = width() - 2 * MARGIN;
    int roomY = height() - 2 * MARGIN;
    int shrink = Math.max(shrinkToFit(area.width(), roomX), shrinkToFit(area.height(), roomY));
    int columns = Raster.samplesFor(area.width(), shrink).intValue();
    int rows = Raster.samplesFor(area.height(), shrink).intValue();
    int zoom = Math.min(LARGEST_CELL, Math.min(roomX / columns, roomY / rows));
    return new Fit(
        shrink, columns, rows, zoom, (width() - columns * zoom) / 2, (height() - rows * zoom) / 2);
  }

  private static int shrinkToFit(BigInteger cells, int room) {
    return cells.subtract(BigInteger.ONE).divide(BigInteger.valueOf(room)).bitLength();
  }

  private void fill(int left, int top, int wide, int high, int colour) {
    for (int y = top; y < top + high; y++) {
      Arrays.fill(pixels, y * width() + left, y * width() + left + wide, colour);
    }
  }

  private static int blend(int from, int to, double share) {
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      colour |=
          (int) ((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share) << shift;
    }
    return colour;
  }
}
