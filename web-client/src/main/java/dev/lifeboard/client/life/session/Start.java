package dev.lifeboard.client.life.session;

import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.pattern.Symmetry;
import dev.lifeboard.engine.split.SplitPoint;
import java.math.BigInteger;

/** What Reset goes back to. It has no rule and no edges, so one start can be tried under many. */
public sealed interface Start {
  BigInteger generation();

  Pattern cells(Size size);

  /** A soup, which fills whatever size the field has. Its symmetry is empty if it has none. */
  record Seeded(long seed, double percent, String symmetry) implements Start {
    @Override
    public BigInteger generation() {
      return BigInteger.ZERO;
    }

    @Override
    public Pattern cells(Size size) {
      return symmetry.isEmpty()
          ? Soup.of(size.width(), size.height(), seed, percent)
          : symmetric(size);
    }

    @SplitPoint(SplitPoint.REST)
    private Pattern symmetric(Size size) {
      return Symmetry.named(symmetry).soup(size.width(), size.height(), seed, percent);
    }

    /** A record's own would add all the code that prints doubles to the page. */
    @Override
    public String toString() {
      return "soup " + seed;
    }
  }

  /** A preset, a drawing, or an opened file or link. */
  record Fixed(BigInteger generation, Pattern pattern) implements Start {
    @Override
    public Pattern cells(Size size) {
      return pattern;
    }
  }
}
