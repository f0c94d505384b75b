package dev.lifeboard.engine.algorithm.range;

import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.universe.Cycle;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Finds a board's period from a hash of each generation, by Brent's method. It then proves it by
 * comparing the cells themselves over one more lap.
 */
final class CycleWatch {
  private static final int LONGEST_WAIT = 1 << 30;

  private int markedHash;
  private int sinceMark = -1;
  private int wait = 1;

  /** The period that the hashes suggest, or 0. */
  private int suggested;

  private @Nullable Pattern lapStart;
  private @Nullable Cycle cycle;

  void stepped(int hash) {
    sinceMark++;
    if (suggested > 0) {
      return;
    }
    if (sinceMark > 0 && hash == markedHash) {
      suggested = sinceMark;
      sinceMark = 0;
    } else if (sinceMark == 0 || sinceMark >= wait) {
      markedHash = hash;
      sinceMark = 0;
      wait = Math.min(wait, LONGEST_WAIT / 2) * 2;
    }
  }

  /** Whether it must be shown the present cells before the board moves on. */
  boolean wantsCells() {
    return cycle == null && suggested > 0 && sinceMark == (lapStart == null ? 0 : suggested);
  }

  void show(Pattern cells, BigInteger generation) {
    if (lapStart == null) {
      lapStart = cells;
    } else if (lapStart.equals(cells)) {
      BigInteger length = BigInteger.valueOf(suggested);
      cycle = new Cycle(generation.subtract(length), cells, length);
    } else {
      lapStart = null;
      suggested = 0;
      sinceMark = -1;
    }
  }

  @Nullable Cycle cycle() {
    return cycle;
  }
}
