package dev.lifeboard.server.picture;

import dev.lifeboard.engine.figure.CellStamps;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.StateStyle;
import dev.lifeboard.engine.rule.Topology;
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
import java.util.List;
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
  private static final int ALIVE = 0x5EEAD4;
  private static final int DYING = 0x2F5FC4;
  private static final int MARKED = 0x1F2C5C;
  private static final int OPAQUE = 0xFF000000;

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
    Geometry geometry = board.rule().geometry();
    boolean whole =
        board.topology().isFinite()
            && fit(Box.of(board.topology()), geometry).zoom() >= SPACED_CELL;
    if (!whole) {
      Arrays.fill(pixels, FIELD);
    }
    draw(board, whole ? Box.of(board.topology()) : area);
  }

  /** Draws an area of a board, fitted into the picture, in its rule's shapes and colours. */
  void draw(Board board, Box area) {
    Rule rule = board.rule();
    Fit fit = fit(area, rule.geometry());
    int[] colours = colours(area, fit, board.cells(), ALIVE);
    if (fit.shrink() > 0 && rule.hasMarks()) {
      int[] live = colours(area, fit, board.cells().countedUnder(rule), ALIVE);
      Arrays.setAll(colours, at -> live[at] != 0 || colours[at] == 0 ? live[at] : OPAQUE | MARKED);
    } else if (fit.shrink() == 0 && !rule.styles().isEmpty()) {
      List<StateStyle> styles = rule.styles();
      int[] own =
          styles.stream()
              .mapToInt(style -> OPAQUE | style.colourOn(/* dark= */ true, styles.get(0)))
              .toArray();
      byte[] states = samples(area, fit, board.cells());
      Arrays.setAll(
          colours, at -> states[at] == 0 ? 0 : own[Math.min(own.length - 1, states[at] & 0xFF)]);
    }
    if (rule.geometry() == Geometry.SQUARE) {
      drawField(area);
      drawSquares(fit, colours);
    } else {
      Topology field = board.topology();
      drawShapes(
          fit,
          rule.geometry(),
          rule.geometry()
              .isFlipped(area.x().intValue() - field.left(), area.y().intValue() - field.top()),
          colours);
    }
  }

  /** Darkens the place that this area takes when it is fitted into the picture. */
  public void drawField(Box area) {
    Fit fit = fit(area, Geometry.SQUARE);
    fill(fit.left(), fit.top(), fit.columns() * fit.zoom(), fit.rows() * fit.zoom(), FIELD);
  }

  /** Draws the cells of an area, fitted into the picture; dead cells leave it as it is. */
  public void drawCells(Box area, Pattern cells, int colour) {
    Fit fit = fit(area, Geometry.SQUARE);
    drawSquares(fit, colours(area, fit, cells, colour));
  }

  private static byte[] samples(Box area, Fit fit, Pattern cells) {
    Raster raster = new Raster(area.x(), area.y(), fit.shrink(), fit.columns(), fit.rows());
    cells.draw(raster);
    return raster.samples();
  }

  /** An opaque colour for each sample, or 0 where it is empty. */
  private static int[] colours(Box area, Fit fit, Pattern cells, int colour) {
    byte[] samples = samples(area, fit, cells);
    int densest = 1;
    for (byte sample : samples) {
      densest = Math.max(densest, sample & 0xFF);
    }
    int[] colours = new int[samples.length];
    for (int at = 0; at < samples.length; at++) {
      int sample = samples[at] & 0xFF;
      if (sample != 0) {
        int shade =
            fit.shrink() > 0
                ? blend(FIELD, colour, 0.4 + 0.6 * sample / densest)
                : sample == 1 ? colour : blend(DYING, FIELD, 0.7 * (sample - 2) / densest);
        colours[at] = OPAQUE | shade;
      }
    }
    return colours;
  }

  private void drawSquares(Fit fit, int[] colours) {
    int side = fit.zoom() - fit.gap();
    for (int at = 0; at < colours.length; at++) {
      if (colours[at] != 0) {
        int x = fit.left() + at % fit.columns() * fit.zoom();
        fill(x, fit.top() + at / fit.columns() * fit.zoom(), side, side, colours[at] & ~OPAQUE);
      }
    }
  }

  /** Draws empty cells too, which gives the field its outline. */
  private void drawShapes(Fit fit, Geometry geometry, boolean firstFlipped, int[] colours) {
    Arrays.setAll(colours, at -> colours[at] == 0 ? OPAQUE | FIELD : colours[at]);
    int[] layer = new int[pixels.length];
    double down = (fit.rows() - 1) * fit.zoom() / 2.0;
    new CellStamps(geometry, fit.zoom(), fit.gap())
        .draw(
            new CellStamps.Image(colours, fit.columns()),
            firstFlipped,
            (width() - (fit.columns() - 1) * fit.zoom()) / 2.0 + geometry.shear * down,
            height() / 2.0 - geometry.rowHeight * down,
            new CellStamps.Image(layer, width()));
    Arrays.setAll(
        pixels,
        at ->
            layer[at] == 0 ? pixels[at] : blend(pixels[at], layer[at], (layer[at] >>> 24) / 255.0));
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
  private record Fit(int shrink, int columns, int rows, int zoom, int left, int top) {
    int gap() {
      return zoom < SPACED_CELL ? 0 : Math.max(1, zoom / 10);
    }
  }

  private Fit fit(Box area, Geometry geometry) {
    int roomX = width() - 2 * MARGIN;
    int roomY = height() - 2 * MARGIN;
    int shrink = Math.max(shrinkToFit(area.width(), roomX), shrinkToFit(area.height(), roomY));
    for (; ; shrink++) {
      int columns = Raster.samplesFor(area.width(), shrink).intValue();
      int rows = Raster.samplesFor(area.height(), shrink).intValue();
      int zoom =
          (int)
              Math.min(
                  LARGEST_CELL,
                  Math.min(roomX / geometry.width(columns, rows), roomY / geometry.height(rows)));
      if (zoom > 0 || columns * rows == 1) {
        return new Fit(
            shrink,
            columns,
            rows,
            zoom,
            (width() - columns * zoom) / 2,
            (height() - rows * zoom) / 2);
      }
    }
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
