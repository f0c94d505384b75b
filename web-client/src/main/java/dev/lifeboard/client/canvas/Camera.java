package dev.lifeboard.client.canvas;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;

/**
 * Says where cells lie on a screen, as a value. Its centre is exact at any distance from the
 * origin. Positions on the screen are in device pixels, and a cell that can be told from its
 * neighbours takes a whole number of them, which keeps the board crisp at any pixel ratio.
 */
public final class Camera {
  public static final Camera START = new Camera(Axis.ORIGIN, Axis.ORIGIN, 8, 1, 1, 1);

  private static final double CLOSEST = 96;
  private static final double FURTHEST = 0x1p-1000;
  private static final double WHOLE_PIXELS_FROM = 3;

  private final Axis x;
  private final Axis y;
  private final double zoom;
  private final int width;
  private final int height;
  private final double ratio;

  private Camera(Axis x, Axis y, double zoom, int width, int height, double ratio) {
    this.x = x;
    this.y = y;
    this.zoom = Math.max(FURTHEST, Math.min(CLOSEST, zoom));
    this.width = width;
    this.height = height;
    this.ratio = ratio;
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

  public Cell cellAt(double pixelX, double pixelY) {
    return new Cell(
        Axis.at(x.cell).plus((pixelX - anchor(x, width)) / cellSize()).cell,
        Axis.at(y.cell).plus((pixelY - anchor(y, height)) / cellSize()).cell);
  }

  public Cell centre() {
    return new Cell(x.cell, y.cell);
  }

  public boolean shows(Box box) {
    return left(box.x()) >= 0
        && top(box.y()) >= 0
        && left(box.right()) <= width
        && top(box.bottom()) <= height;
  }

  public Camera onScreen(int newWidth, int newHeight, double newRatio) {
    return new Camera(x, y, zoom, Math.max(1, newWidth), Math.max(1, newHeight), newRatio);
  }

  /** With the board dragged this far. */
  Camera panned(double dx, double dy) {
    return aimed(x.plus(-dx / cellSize()), y.plus(-dy / cellSize()), zoom);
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
    double size = Math.min(width / box.width().doubleValue(), height / box.height().doubleValue());
    return aimed(x, y, Math.min(closest, size * share / ratio)).centredOn(box);
  }

  /** With its centre kept on the field, so that the field cannot be lost. */
  Camera within(Topology field) {
    if (!field.isFinite()) {
      return this;
    }
    Box box = Box.of(field);
    double furthest = Math.min(1, fitted(box, 0.25, CLOSEST).zoom);
    return aimed(
        x.within(box.x(), box.right()), y.within(box.y(), box.bottom()), Math.max(zoom, furthest));
  }

  /** The samples that cover the screen, each at least a CSS pixel wide. */
  public Viewport viewport() {
    int shrink = Math.max(0, -Math.getExponent(zoom));
    double sampleSize = cellSize() * Math.pow(2, shrink);
    Cell corner = cellAt(0, 0);
    return new Viewport(
        corner.x().shiftRight(shrink).shiftLeft(shrink),
        corner.y().shiftRight(shrink).shiftLeft(shrink),
        shrink,
        (int) (width / sampleSize) + 2,
        (int) (height / sampleSize) + 2);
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

  /** All of the camera, for a worker. */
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
    return new Camera(newX, newY, newZoom, width, height, ratio);
  }

  /** Where the centre cell begins, on a whole pixel. */
  private double anchor(Axis axis, int extent) {
    return Math.floor(extent / 2.0 - axis.fraction * cellSize());
  }
}
