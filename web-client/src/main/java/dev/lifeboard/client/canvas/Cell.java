package dev.lifeboard.client.canvas;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;

/** A position on the board, in Golly's coordinates. */
public record Cell(BigInteger x, BigInteger y) {
  public static Cell of(int x, int y) {
    return new Cell(BigInteger.valueOf(x), BigInteger.valueOf(y));
  }

  public Cell moved(int dx, int dy) {
    return new Cell(x.add(BigInteger.valueOf(dx)), y.add(BigInteger.valueOf(dy)));
  }

  public Box box() {
    return new Box(x, y, BigInteger.ONE, BigInteger.ONE);
  }

  public boolean isOn(Topology field) {
    return box().liesOn(field);
  }
}
