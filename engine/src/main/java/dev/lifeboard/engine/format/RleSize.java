package dev.lifeboard.engine.format;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.RunCount;
import java.math.BigInteger;

/** Judges how large a pattern's RLE would be, without writing it. */
final class RleSize {
  /** Golly reads RLE of no more than this many cells a side. */
  private static final BigInteger LONGEST_SIDE = BigInteger.valueOf(1_000_000_000);

  /** A few megabytes at most. */
  private static final double FEW_RUNS = 500_000;

  /** A run and the gap before it take about this many characters in a dense pattern. */
  private static final int CHARACTERS_PER_RUN = 3;

  private final boolean inReach;
  private final RunCount runs;

  RleSize(Pattern cells) {
    Box box = cells.bounds();
    inReach =
        box == null
            || (box.width().max(box.height()).compareTo(LONGEST_SIDE) <= 0
                && cells.roughPopulation() <= Limits.CELLS);
    runs = new RunCount(inReach ? cells : Pattern.EMPTY);
  }

  boolean isPossible() {
    return inReach && runs.all() * CHARACTERS_PER_RUN <= Limits.BYTES;
  }

  boolean isReasonable() {
    return isPossible() && (runs.all() <= FEW_RUNS || runs.all() <= 2 * runs.different());
  }
}
