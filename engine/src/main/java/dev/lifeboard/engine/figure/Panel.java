package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Says where a region's cells lie among the pixels of one panel, and which of them are in sight.
 */
final class Panel {
  /** The most samples of a shrunken picture, whose memory and outlines would otherwise be vast. */
  private static final double MOST_SAMPLES = 4.3e6;

  private static final double MOST_SAMPLES_IN_SVG = 1e6;

  final Layout layout;
  final Rect place;
  final Region region;
  final Samples samples;

  /** Pixels to a column of samples. */
  final double zoom;

  /** Whether the first sample is a triangle that points up. */
  final boolean firstFlipped;

  /** The pixel at the corner of the cell from which the region measures. */
  private final double originX;

  private final double originY;

  /** The first sample, counted from there. */
  private final int firstColumn;

  private final int firstRow;

  /** It shows the cells of the field around the region too, but none outside an area. */
  Panel(Layout layout, int index, Region region, Topology field, @Nullable Box area) {
    this.layout = layout;
    this.region = region;
    place = layout.place(index);
    Geometry geometry = region.geometry();
    double scale = layout.scale;
    originX = origin(place.left() + place.right(), region.left() + region.right());
    originY = origin(place.top() + place.bottom(), region.top() + region.bottom());
    int shrink = region.coarseness();
    double most = layout.style.format() == FigureFormat.SVG ? MOST_SAMPLES_IN_SVG : MOST_SAMPLES;
    double least =
        scale >= 1 ? 1 : Math.max(1, Math.sqrt((double) layout.width * layout.height / most));
    for (; scale < least; scale *= 2) {
      shrink++;
    }
    zoom = scale;

    Box sight = inSight(shrink);
    Box shown = sight.intersection(area != null ? area : sight.spanning(field));
    Box cells = shown != null ? shown : sight;
    firstColumn = cells.x().subtract(region.x()).shiftRight(shrink).intValue();
    firstRow = cells.y().subtract(region.y()).shiftRight(shrink).intValue();
    samples =
        new Samples(
            cellAt(region.x(), firstColumn, shrink),
            cellAt(region.y(), firstRow, shrink),
            shrink,
            Raster.samplesFor(cells.right().subtract(region.x()), shrink).intValue() - firstColumn,
            Raster.samplesFor(cells.bottom().subtract(region.y()), shrink).intValue() - firstRow);
    firstFlipped =
        geometry.isFlipped(
            samples.x().intValue() - field.left(), samples.y().intValue() - field.top());
  }

  /** The pixel of a point that lies so many columns and rows of samples from the first's corner. */
  double x(double column, double row) {
    return originX + (firstColumn + column - region.geometry().shear * (firstRow + row)) * zoom;
  }

  double y(double row) {
    return originY + (firstRow + row) * region.geometry().rowHeight * zoom;
  }

  /** The pixel of a point of the region. */
  double pixelAcross(double across) {
    return originX + layout.line / 2.0 + across * layout.scale;
  }

  double pixelDown(double down) {
    return originY + layout.line / 2.0 + down * layout.scale;
  }

  /**
   * The pixels that have the field's colour. Other shapes than squares stand on the whole panel.
   */
  Rect ground() {
    return region.geometry() != Geometry.SQUARE
        ? place
        : new Rect(
                round(x(0, 0)),
                round(y(0)),
                round(x(samples.columns(), 0)) + layout.line,
                round(y(samples.rows())) + layout.line)
            .within(place);
  }

  static int round(double pixel) {
    return (int) Math.floor(pixel + 0.5);
  }

  /** Puts the middle of the region at that of the panel. Each is given as the sum of its sides. */
  private double origin(int pixels, double sides) {
    double exact = (pixels - layout.line - sides * layout.scale) / 2;
    return region.geometry() == Geometry.SQUARE ? Math.ceil(exact - 0.5) : exact;
  }

  private Box inSight(int shrink) {
    Geometry geometry = region.geometry();
    int overhang = geometry == Geometry.SQUARE ? 0 : 1;
    double rowHeight = zoom * geometry.rowHeight;
    int top = (int) Math.floor((place.top() - originY) / rowHeight) - overhang;
    int bottom = (int) Math.ceil((place.bottom() - layout.line - originY) / rowHeight) + overhang;
    int left = (int) Math.floor((place.left() - originX) / zoom + geometry.shear * top) - overhang;
    int right =
        (int) Math.ceil((place.right() - layout.line - originX) / zoom + geometry.shear * bottom)
            + overhang;
    return new Samples(
            cellAt(region.x(), left, shrink),
            cellAt(region.y(), top, shrink),
            shrink,
            right - left,
            bottom - top)
        .area();
  }

  private static BigInteger cellAt(BigInteger origin, int sample, int shrink) {
    return origin.add(BigInteger.valueOf(sample).shiftLeft(shrink));
  }
}
