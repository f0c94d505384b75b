package dev.lifeboard.client.canvas;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;

/**
 * Says where cells lie on a screen, as a value. Its centre is exact at any distance from the
 * origin. Positions on the screen are in device pixels, and a cell that can be told from its
 * neighbours takes a whole number of them, which keeps the board crisp at any pixel ratio.
 *
 * <p>{@link #left} and {@link #top} place cells as squares. For another geometry, {@link #screenX}
 * and {@link #screenY} then shear and stretch those places about the middle of the screen.
 */
public final class Camera {
  public static final Camera START =
      new Camera(Axis.ORIGIN, Axis.ORIGIN, 8, 1, 1, 1, Geometry.SQUARE, false);

  private static final double CLOSEST = 96;
  private static final double FURTHEST = 0x1p-1000;
  private static final double WHOLE_PIXELS_FROM = 3;

  private final Axis x;
  private final Axis y;
  private final double zoom;
  private final int width;
  private final int height;
  private final double ratio;
  private final Geometry geometry;
  private final boolean originFlipped;

  private Camera(
      Axis x,
      Axis y,
      double zoom,
      int width,
      int height,
      double ratio,
      Geometry geometry,
      boolean originFlipped) {
    this.x = x;
    this.y = y;
    this.zoom = Math.max(FURTHEST, Math.min(CLOSEST, zoom));
    this.width = width;
    this.height = height;
    this.ratio = ratio;
    this.geometry = geometry;
    this.originFlipped = originFlipped;
  }

  public Geometry geometry() {
    return geometry;
  }

  /** For cells of this shape on this field, whose first cell is never flipped. */
  public Camera withGeometry(Geometry cells, Topology field) {
    return withGeometry(cells, cells.isFlipped(field.left(), field.top()));
  }

  public Camera withGeometry(Geometry cells, boolean flipsOrigin) {
    return new Camera(x, y, zoom, width, height, ratio, cells, flipsOrigin);
  }

  /** Whether a cell is a triangle that points up. */
  public boolean isFlipped(Cell cell) {
    return originFlipped
        != geometry.isFlipped(cell.x().testBit(0) ? 1 : 0, cell.y().testBit(0) ? 1 : 0);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Device pixels to a CSS pixel. */
  public double ratio() {
    return ratio;
  }

  /** CSS pixels to a cell, before rounding. */
  public double zoom() {
    return zoom;
  }

  /** Device pixels to a cell. */
  public double cellSize() {
    double size = zoom * ratio;
    return size < WHOLE_PIXELS_FROM ? size : Math.floor(size + 1e-6);
  }

  /** Where the left side of a column is. */
  public double left(BigInteger column) {
    return anchor(x, width) + column.subtract(x.cell).doubleValue() * cellSize();
  }

  /** Where the top of a row is. */
  public double top(BigInteger row) {
    return anchor(y, height) + row.subtract(y.cell).doubleValue() * cellSize();
  }

  public double screenX(double left, double top) {
    return geometry.shear == 0 ? left : left - geometry.shear * (top - height / 2.0);
  }

  public double screenY(double top) {
    return height / 2.0 + (top - height / 2.0) * geometry.rowHeight;
  }

  /** Where on the screen the middle of a cell is. */
  public double middleX(Cell cell) {
    return screenX(left(cell.x()) + cellSize() / 2, top(cell.y()) + cellSize() / 2);
  }

  public double middleY(Cell cell) {
    return screenY(top(cell.y()) + cellSize() / 2);
  }

  public Cell cellAt(double pixelX, double pixelY) {
    double down = (pixelY - height / 2.0) / geometry.rowHeight;
    Axis column =
        Axis.at(x.cell).plus((pixelX + geometry.shear * down - anchor(x, width)) / cellSize());
    Axis row = Axis.at(y.cell).plus((height / 2.0 + down - anchor(y, height)) / cellSize());
    Cell square = new Cell(column.cell, row.cell);
    int[] step =
        geometry.cellCovering(column.fraction - 0.5, row.fraction - 0.5, isFlipped(square));
    return square.moved(step[0], step[1]);
  }

  public Cell centre() {
    return new Cell(x.cell, y.cell);
  }

  public boolean shows(Box box) {
    return screenX(left(box.x()), top(box.bottom())) >= 0
        && screenY(top(box.y())) >= 0
        && screenX(left(box.right()), top(box.y())) <= width
        && screenY(top(box.bottom())) <= height;
  }

  public Camera onScreen(int newWidth, int newHeight, double newRatio) {
    return new Camera(
        x,
        y,
        zoom,
        Math.max(1, newWidth),
        Math.max(1, newHeight),
        newRatio,
        geometry,
        originFlipped);
  }

  /** With the board dragged this far. */
  Camera panned(double dx, double dy) {
    double down = dy / geometry.rowHeight;
    return aimed(
        x.plus(-(dx + geometry.shear * down) / cellSize()), y.plus(-down / cellSize()), zoom);
  }

  /** Closer by a factor, with whatever is under the given pixel staying there. */
  Camera zoomed(double factor, double pixelX, double pixelY) {
    double dx = pixelX - width / 2.0;
    double dy = pixelY - height / 2.0;
    Camera onPoint = panned(-dx, -dy);
    return aimed(onPoint.x, onPoint.y, zoom * factor).panned(dx, dy);
  }

  public Camera centredOn(Box box) {
    return aimed(Axis.middle(box.x(), box.width()), Axis.middle(box.y(), box.height()), zoom);
  }

  /** Showing the whole box in a share of the screen, at no more than {@code closest} zoom. */
  public Camera fitted(Box box, double share, double closest) {
    return aimed(x, y, Math.min(closest, sizeToFit(box, 0) * share / ratio)).centredOn(box);
  }

  /** The size of cell at which a box fills the screen, less a margin in all. */
  double sizeToFit(Box box, double margin) {
    double rows = box.height().doubleValue();
    return Math.min(
        (width - margin) / geometry.width(box.width().doubleValue(), rows),
        (height - margin) / geometry.height(rows));
  }

  /** With its centre kept on the field, so that the field cannot be lost. */
  Camera within(Topology field) {
    Box box = Box.of(field);
    double furthest = field.isFinite() ? Math.min(1, fitted(box, 0.25, CLOSEST).zoom) : 0;
    return aimed(
        field.isBoundedX() ? x.within(box.x(), box.right()) : x,
        field.isBoundedY() ? y.within(box.y(), box.bottom()) : y,
        Math.max(zoom, furthest));
  }

  /** The samples that cover the screen, each at least a CSS pixel wide. */
  public Viewport viewport() {
    int shrink = Math.max(0, -Math.getExponent(zoom));
    double sampleSize = cellSize() * Math.pow(2, shrink);
    // Cells that reach out of their squares can show from a row or a column further off.
    int spare = geometry == Geometry.SQUARE ? 0 : 1;
    Cell corner = cellAt(0, 0).moved(-spare, -spare);
    double rows = height / geometry.rowHeight / sampleSize;
    return new Viewport(
        corner.x().shiftRight(shrink).shiftLeft(shrink),
        corner.y().shiftRight(shrink).shiftLeft(shrink),
        shrink,
        (int) (width / sampleSize + geometry.shear * rows) + 2 + 3 * spare,
        (int) rows + 2 + 3 * spare);
  }

  /** The centre and zoom, as autosave and links keep them. */
  public Data aim() {
    return Data.create()
        .put("x", x.cell)
        .put("y", y.cell)
        .put("fractionX", x.fraction)
        .put("fractionY", y.fraction)
        .put("zoom", zoom);
  }

  /** On the same screen, with the centre and zoom that {@link #aim} gave. */
  public Camera aimed(Data aim) {
    return aimed(
        new Cell(aim.big("x"), aim.big("y")),
        Math.max(0, Math.min(1, aim.number("fractionX"))),
        Math.max(0, Math.min(1, aim.number("fractionY"))),
        aim.number("zoom") > 0 ? aim.number("zoom") : zoom);
  }

  /** How far across its cell the middle of the screen is, from 0 up to 1. */
  public double fractionX() {
    return x.fraction;
  }

  public double fractionY() {
    return y.fraction;
  }

  public Camera aimed(Cell centre, double fractionX, double fractionY, double newZoom) {
    return aimed(Axis.at(centre.x()).plus(fractionX), Axis.at(centre.y()).plus(fractionY), newZoom);
  }

  private Camera aimed(Axis newX, Axis newY, double newZoom) {
    return new Camera(newX, newY, newZoom, width, height, ratio, geometry, originFlipped);
  }

  /** Where the centre cell begins, on a whole pixel. */
  private double anchor(Axis axis, int extent) {
    return Math.floor(extent / 2.0 - axis.fraction * cellSize());
  }
}
