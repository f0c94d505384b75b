package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Remembers how many frames each cell of a film has lived, or been dead, as its view moves. */
final class Ages {
  /** After this many frames the ages no longer depend on where the film began. */
  static final int FRAMES_REMEMBERED = Shades.OLDEST - Shades.NEWBORN + 1;

  private byte[] ages = {};
  private @Nullable Samples aged;

  /** Takes the next frame's cells, and gives their {@link Shades ages}. */
  byte[] after(Samples where, byte[] cells) {
    boolean first = aged == null;
    ages = carriedTo(where);
    aged = where;
    for (int at = 0; at < cells.length; at++) {
      if ((cells[at] | ages[at]) != 0) {
        ages[at] = (byte) (first ? Shades.GROWN : Shades.older(ages[at], cells[at] != 0));
      }
    }
    return ages;
  }

  /** Moves what it remembers, as when a spaceship's film starts again where it began. */
  void move(BigInteger dx, BigInteger dy) {
    if (aged != null) {
      aged = new Samples(aged.x().add(dx), aged.y().add(dy), 0, aged.columns(), aged.rows());
    }
  }

  private byte[] carriedTo(Samples next) {
    byte[] carried = new byte[next.columns() * next.rows()];
    Box both = aged == null ? null : aged.area().intersection(next.area());
    if (aged != null && both != null) {
      for (int row = 0; row < both.height().intValue(); row++) {
        System.arraycopy(
            ages,
            indexIn(aged, both, row),
            carried,
            indexIn(next, both, row),
            both.width().intValue());
      }
    }
    return carried;
  }

  private static int indexIn(Samples samples, Box part, int row) {
    return (part.y().subtract(samples.y()).intValue() + row) * samples.columns()
        + part.x().subtract(samples.x()).intValue();
  }
}
