package dev.lifeboard.engine.algorithm.strip;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;

/** Measures along a strip, whichever way it runs. */
record Axis(Topology strip) {
  int breadth() {
    return strip.width() + strip.height();
  }

  BigInteger start(Box box) {
    return strip.isBoundedY() ? box.x() : box.y();
  }

  BigInteger end(Box box) {
    return strip.isBoundedY() ? box.right() : box.bottom();
  }

  /** The whole breadth of the strip from one place up to another. */
  Box between(BigInteger start, BigInteger end) {
    return new Box(start, start, end.subtract(start), end.subtract(start)).spanning(strip);
  }

  /** A finite field that lies the same way. */
  Topology field(Topology.Kind kind, int length, int breadth) {
    boolean across = strip.isBoundedY();
    return new Topology(kind, across ? length : breadth, across ? breadth : length, 0, 0);
  }
}
