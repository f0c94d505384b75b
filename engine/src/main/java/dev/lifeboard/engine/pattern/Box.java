package dev.lifeboard.engine.pattern;

import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A rectangle of cells, exact at any size; x grows to the right and y downwards. */
public record Box(BigInteger x, BigInteger y, BigInteger width, BigInteger height) {
  public static Box of(int x, int y, int width, int height) {
    return new Box(
        BigInteger.valueOf(x),
        BigInteger.valueOf(y),
        BigInteger.valueOf(width),
        BigInteger.valueOf(height));
  }

  /** The whole of a finite field. */
  public static Box of(Topology field) {
    return of(field.left(), field.top(), field.width(), field.height());
  }

  /** This box, but from edge to edge of the field on each axis where that is bounded. */
  public Box spanning(Topology field) {
    Box edges = of(field);
    Box across = field.isBoundedX() ? edges : this;
    Box down = field.isBoundedY() ? edges : this;
    return new Box(across.x, down.y, across.width, down.height);
  }

  /** Whether the field has every cell of the box. */
  public boolean liesOn(Topology field) {
    return spanning(field).contains(this);
  }

  /** The first column past the box. */
  public BigInteger right() {
    return x.add(width);
  }

  /** The first row past the box. */
  public BigInteger bottom() {
    return y.add(height);
  }

  public boolean contains(Box other) {
    return union(other).equals(this);
  }

  public Box translated(BigInteger dx, BigInteger dy) {
    return new Box(x.add(dx), y.add(dy), width, height);
  }

  /** The cells in both boxes, or null if there are none. */
  public @Nullable Box intersection(Box other) {
    BigInteger left = x.max(other.x);
    BigInteger top = y.max(other.y);
    BigInteger across = right().min(other.right()).subtract(left);
    BigInteger down = bottom().min(other.bottom()).subtract(top);
    return across.signum() > 0 && down.signum() > 0 ? new Box(left, top, across, down) : null;
  }

  public Box union(Box other) {
    BigInteger left = x.min(other.x);
    BigInteger top = y.min(other.y);
    return new Box(
        left,
        top,
        right().max(other.right()).subtract(left),
        bottom().max(other.bottom()).subtract(top));
  }
}
