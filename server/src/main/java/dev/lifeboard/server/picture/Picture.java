package dev.lifeboard.server.picture;

import dev.lifeboard.engine.figure.Figure;
import dev.lifeboard.engine.figure.FigureFormat;
import dev.lifeboard.engine.figure.FigureSize;
import dev.lifeboard.engine.figure.FigureStyle;
import dev.lifeboard.engine.figure.Palette;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Topology;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.List;

/** The picture of a link's preview, in the dark theme. It needs no display and no fonts. */
public final class Picture {
  /** The size that link previews are shown at. */
  public static final int PREVIEW_WIDTH = 1200;

  public static final int PREVIEW_HEIGHT = 630;
  public static final int MARGIN = 12;

  private static final int BACKGROUND = 0x131C24;
  private static final int LARGEST_CELL = 56;

  /** A field is shown whole if each of its cells gets so many pixels. */
  private static final int SMALLEST_CELL = 4;

  private final int width;
  private final int height;
  private final FigureStyle style;
  private int[] pixels;

  public Picture(int width, int height) {
    this.width = width;
    this.height = height;
    FigureSize size = new FigureSize(width, height, LARGEST_CELL);
    style =
        new FigureStyle(
            FigureFormat.PNG, size, Palette.DARK, /* grid= */ true, /* labels= */ false, 0);
    pixels = new int[width * height];
    Arrays.fill(pixels, BACKGROUND);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Draws a finite field whole if its cells can be made out that way, else just the pattern. */
  public void draw(Board board) {
    Topology field = board.topology();
    boolean whole =
        field.isFinite()
            && SMALLEST_CELL * field.width() < width
            && SMALLEST_CELL * field.height() < height;
    // Which triangles point up is counted from the field's corner.
    Board shown =
        whole
            ? board
            : board
                .withTopology(Topology.INFINITE)
                .withCells(board.cells().translated(-field.left(), -field.top()));
    pixels =
        Figure.of(PatternFile.of(shown), List.of(shown), null, style).pixels(GraphicsPen::drawOver);
  }

  /** Draws a field, with each of some patterns in its colour, as 0xRRGGBB. */
  public void draw(Box field, List<Pattern> layers, List<Integer> colours) {
    pixels = Figure.ofLayers(field, layers, colours, style).pixels(GraphicsPen::drawOver);
  }

  /** For shapes other than cells. Draw no text with it: a server may have no fonts. */
  public Graphics2D graphics() {
    Graphics2D graphics = Images.graphicsOver(pixels, width);
    graphics.setColor(new Color(Palette.DARK.field));
    return graphics;
  }

  public byte[] png() {
    return Images.png(pixels, width);
  }
}
