package dev.lifeboard.engine.pattern;

import java.math.BigInteger;

/** A quarter turn or a flip of the whole plane, about the top left corner of cell (0, 0). */
public enum Transform {
  CLOCKWISE(true, true, false),
  ANTICLOCKWISE(true, false, true),
  LEFT_RIGHT(false, true, false),
  TOP_BOTTOM(false, false, true);

  /** The axes are swapped first, and then reversed. */
  final boolean swapsAxes;

  final boolean reversesX;
  final boolean reversesY;

  Transform(boolean swapsAxes, boolean reversesX, boolean reversesY) {
    this.swapsAxes = swapsAxes;
    this.reversesX = reversesX;
    this.reversesY = reversesY;
  }

  /** Where the cells of a box go. */
  public Box of(Box box) {
    Box swapped = swapsAxes ? new Box(box.y(), box.x(), box.height(), box.width()) : box;
    BigInteger x = reversesX ? swapped.right().negate() : swapped.x();
    BigInteger y = reversesY ? swapped.bottom().negate() : swapped.y();
    return new Box(x, y, swapped.width(), swapped.height());
  }
}
