package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.rule.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the field, cells and grid of a panel, as outlines for a pen or straight into pixels. */
final class PanelPainter {
  /** Smaller hexagons and triangles cannot be told from the squares that stand in for them. */
  private static final int SHAPES_FROM_ZOOM = 3;

  /** Larger ones are few enough for a pen, and their stamps would take much memory. */
  private static final int STAMPS_UP_TO_ZOOM = 64;

  private static final int FULL_GRID_FROM_ZOOM = 14;

  final Panel panel;
  private final int[] colours;
  private final Geometry geometry;
  private final Palette palette;
  private final int columns;
  private final int rows;
  private final int line;
  private final int gridColour;

  /** There is an opaque colour for each of the panel's samples, or 0 where it is empty. */
  PanelPainter(Panel panel, int[] colours) {
    this.panel = panel;
    this.colours = colours;
    geometry = panel.region.geometry();
    palette = panel.layout.style.palette();
    columns = panel.samples.columns();
    rows = panel.samples.rows();
    line = panel.layout.line;
    // Close lines at full strength would turn white paper grey.
    double strength =
        palette.equals(Palette.PRINT) ? Math.min(1, panel.zoom / FULL_GRID_FROM_ZOOM) : 1;
    gridColour = Shades.mix(palette.field, palette.grid, strength);
  }

  /** Whether pixels must get this panel from {@link #draw}, and not from {@link #paint}. */
  boolean needsPen() {
    return hasShapes() && panel.zoom > STAMPS_UP_TO_ZOOM;
  }

  void draw(Pen pen, Outlines outlines) {
    panel.ground().fill(outlines, palette.field);
    if (!hasShapes()) {
      fillSquares(outlines);
      outlines.drawWith(pen);
      return;
    }
    List<double[]> grid = new ArrayList<>();
    for (int at = 0; at < colours.length; at++) {
      double[] outline =
          colours[at] != 0 || line > 0 ? outlineOf(at % columns, at / columns) : null;
      if (outline != null && colours[at] != 0) {
        outlines.add(outline, colours[at]);
      }
      if (outline != null && line > 0) {
        grid.add(outline);
      }
    }
    outlines.drawWith(pen);
    if (!grid.isEmpty()) {
      pen.stroke(grid, line, gridColour, 1);
    }
  }

  /** The filler paints into the same pixels. */
  void paint(int[] pixels, Rect.Filler filler) {
    panel.ground().fill(filler, palette.field);
    if (!hasShapes() || panel.zoom < SHAPES_FROM_ZOOM) {
      fillSquares(panel.place.clipping(filler));
    } else if (line == 0) {
      // Neighbours overlap a little, or the field would show between them.
      stamp(colours, -1, pixels);
    } else {
      int[] all = new int[colours.length];
      Arrays.fill(all, CellColours.OPAQUE | gridColour);
      stamp(all, -line, pixels);
      for (int at = 0; at < all.length; at++) {
        all[at] = colours[at] != 0 ? colours[at] : CellColours.OPAQUE | palette.field;
      }
      stamp(all, line, pixels);
    }
  }

  private boolean hasShapes() {
    return geometry != Geometry.SQUARE && panel.samples.shrink() == 0;
  }

  /** Fills each run of one colour as a rectangle, which is never less than a pixel high. */
  private void fillSquares(Rect.Filler onto) {
    for (int row = 0; row < rows; row++) {
      int top = Panel.round(panel.y(row));
      int bottom = Math.max(top + 1, Panel.round(panel.y(row + 1)));
      for (int column = 0, end; column < columns; column = end) {
        int colour = colours[row * columns + column];
        end = column + 1;
        while (end < columns && colours[row * columns + end] == colour) {
          end++;
        }
        if (colour != 0) {
          onto.fill(
              Panel.round(panel.x(column, row + 0.5)),
              top,
              Panel.round(panel.x(end, row + 0.5)),
              bottom,
              colour);
        }
      }
    }
    Rect ground = panel.ground();
    for (int column = 0; line > 0 && column <= columns; column++) {
      int left = Panel.round(panel.x(column, 0));
      onto.fill(left, ground.top(), left + line, ground.bottom(), gridColour);
    }
    for (int row = 0; line > 0 && row <= rows; row++) {
      int top = Panel.round(panel.y(row));
      onto.fill(ground.left(), top, ground.right(), top + line, gridColour);
    }
  }

  /** A cell's corners with the first again at the end, or null if it is out of sight. */
  private double @Nullable [] outlineOf(int column, int row) {
    double x = panel.x(column + 0.5, row + 0.5) + line / 2.0;
    double y = panel.y(row + 0.5) + line / 2.0;
    if (x + panel.zoom < panel.place.left() || x - panel.zoom > panel.place.right()) {
      return null;
    }
    double[] corners = geometry.corners(geometry.isFlipped(column, row) != panel.firstFlipped);
    double[] outline = new double[corners.length + 2];
    for (int at = 0; at < outline.length; at++) {
      outline[at] = (at % 2 == 0 ? x : y) + corners[at % corners.length] * panel.zoom;
    }
    return outline;
  }

  private void stamp(int[] cells, double gap, int[] pixels) {
    Rect place = panel.place;
    int[] layer = new int[place.width() * place.height()];
    new CellStamps(geometry, panel.zoom, gap)
        .draw(
            new CellStamps.Image(cells, columns),
            panel.firstFlipped,
            panel.x(0.5, 0.5) + line / 2.0 - place.left(),
            panel.y(0.5) + line / 2.0 - place.top(),
            new CellStamps.Image(layer, place.width()));
    for (int y = place.top(), from = 0; y < place.bottom(); y++) {
      for (int to = y * panel.layout.width + place.left(), end = to + place.width();
          to < end;
          to++) {
        int over = layer[from++];
        int opacity = over >>> 24;
        if (opacity > 0) {
          // A few steps of opacity are smooth enough, and leave a GIF enough colours.
          pixels[to] =
              opacity == 255
                  ? over
                  : CellColours.OPAQUE | Shades.mix(pixels[to], over, ((opacity + 16) >> 5) / 8.0);
        }
      }
    }
  }
}
