package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.message.InputException;

/**
 * Sizes a picture and places its panels, giving each cell whole pixels where that wastes little.
 */
final class Layout {
  /** The width of a digit, as a share of the font's size. It is generous, as fonts differ. */
  static final double LETTER_WIDTH = 0.62;

  private static final double CAPTION_HEIGHT = 1.7;
  private static final int GRID_FROM_CELL = 5;
  private static final double LEAST_SHARE_FILLED = 0.85;
  private static final int WIDEST_STRIP = 7;

  /** A long, thin pattern gets a picture that is at least this share as high as it is wide. */
  private static final double THINNEST = 1.0 / 32;

  private static final int LARGEST_SHRUNKEN_SIDE = 2048;

  final FigureStyle style;
  final int width;
  final int height;

  /** Pixels to a column of cells. */
  final double scale;

  /** The width of the grid's lines, or 0 if there is no grid. */
  final int line;

  /** Whether each panel has a border, with the colour of the outside around it. */
  final boolean framed;

  private final int panels;
  private final int letters;
  private final int columns;

  /** These are in columns of cells. */
  private final double panelWidth;

  private final double panelHeight;
  private final double gutter;

  /**
   * For so many panels of a region's size.
   *
   * @param letters the length of the longest caption, or 0 if there are none
   */
  Layout(Region region, int panels, int letters, boolean framed, FigureStyle style) {
    this.style = style;
    this.panels = panels;
    this.letters = letters;
    this.framed = framed;
    FigureSize size = style.size();
    double longest = region.longestSide();
    boolean byCell = size.width() == 0 && size.cell() > 0;
    double least = !byCell && longest > style.format().usualSide ? longest * THINNEST : 0;
    panelWidth = Math.max(least, region.width());
    panelHeight = Math.max(least, region.height());
    if (panels > 1) {
      gutter = Math.max(0.75, longest / 14);
    } else {
      gutter = (framed && !byCell) || size.height() > 0 ? longest / 40 : 0;
    }
    columns = style.columns() > 0 ? Math.min(panels, style.columns()) : bestColumns();
    scale = size.width() > 0 ? fitted() : byCell ? size.cell() : automatic();
    line = lineAt(scale);
    double across = Math.ceil(across(columns) * scale) + line;
    double down = Math.ceil(down(columns) * scale) + line;
    if (size.width() > 0) {
      // What whole pixels leave over becomes an even margin.
      double spare = size.width() - Math.max(across, down);
      across = size.height() > 0 ? size.width() : Math.max(1, across + spare);
      down = size.height() > 0 ? size.height() : Math.max(1, down + spare);
    }
    if (Math.max(across, down) > style.format().largestSide) {
      throw new InputException("figure.tooLarge", size.cell(), style.format().largestSide);
    }
    // Video encoders work on pairs of pixels.
    int odd = style.format() == FigureFormat.VIDEO ? 1 : 0;
    width = ((int) across + odd) & ~odd;
    height = ((int) down + odd) & ~odd;
  }

  /** The pixels of a panel. A lone one fills the picture if both of its sides were chosen. */
  Rect place(int panel) {
    if (panels == 1 && style.size().height() > 0) {
      return new Rect(0, 0, width, height);
    }
    double across = panel % columns * (panelWidth + gutter) + (gutter - across(columns)) / 2;
    int row = panel / columns;
    double down = row * rowHeight(columns) + (gutter - down(columns)) / 2;
    int left = (int) Math.floor((width - line) / 2.0 + across * scale + 0.25);
    int top = (int) Math.floor((height - line) / 2.0 + down * scale + 0.25);
    return new Rect(left, top, left + pixels(panelWidth) + line, top + pixels(panelHeight) + line)
        .within(new Rect(0, 0, width, height));
  }

  /** The size of the captions' font, in pixels. */
  double captionSize() {
    return captionSize(columns) * scale;
  }

  /** The width of a line at this scale, whether or not there is a grid. */
  static int strokeAt(double scale) {
    return (int) Math.max(1, scale / 24);
  }

  private int lineAt(double cell) {
    return style.grid() && cell >= GRID_FROM_CELL ? strokeAt(cell) : 0;
  }

  private int pixels(double length) {
    return (int) Math.max(1, Math.rint(length * scale));
  }

  private double across(int inRow) {
    return inRow * (panelWidth + gutter);
  }

  private double down(int inRow) {
    int rows = (panels + inRow - 1) / inRow;
    return rows * rowHeight(inRow);
  }

  private double rowHeight(int inRow) {
    return panelHeight + CAPTION_HEIGHT * captionSize(inRow) + gutter;
  }

  /** About ten points when the figure is as wide as a page's text, if a panel has room for that. */
  private double captionSize(int inRow) {
    double wanted = Math.max(0.5, Math.max(across(inRow), panelHeight) / 42);
    return letters == 0
        ? 0
        : Math.min(wanted, (panelWidth + gutter / 2) / (LETTER_WIDTH * letters));
  }

  private int bestColumns() {
    int best = panels;
    for (int rows = 2; rows <= panels; rows++) {
      int inRow = (panels + rows - 1) / rows;
      if (style.size().height() > 0
          ? fit(inRow, 0) > fit(best, 0)
          : across(best) > WIDEST_STRIP * down(best)) {
        best = inRow;
      }
    }
    return best;
  }

  /** The scale at which it just fits the chosen size, with so many pixels to spare. */
  private double fit(int inRow, int spare) {
    FigureSize size = style.size();
    int high = size.height() > 0 ? size.height() : size.width();
    return Math.min((size.width() - spare) / across(inRow), (high - spare) / down(inRow));
  }

  private double fitted() {
    double fit = fit(columns, lineAt(fit(columns, 0)));
    double whole = Math.floor(fit) >= LEAST_SHARE_FILLED * fit ? Math.floor(fit) : fit;
    return style.size().cell() > 0 ? Math.min(style.size().cell(), whole) : whole;
  }

  private double automatic() {
    FigureFormat format = style.format();
    double longest = Math.max(across(columns), down(columns));
    if (longest - gutter <= format.exactSide) {
      return Math.max(1, Math.min(format.largestCell, Math.floor(format.usualSide / longest)));
    }
    double shrunken = 0.5;
    while (longest * shrunken > Math.min(LARGEST_SHRUNKEN_SIDE, format.exactSide)) {
      shrunken /= 2;
    }
    return shrunken;
  }
}
