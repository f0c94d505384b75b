package dev.lifeboard.engine.algorithm.common;

import dev.lifeboard.engine.pattern.Blocks;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** One algorithm for the infinite plane. It holds cells, and leaves the counting to its caller. */
public interface InfiniteAlgorithm {
  /** How far a load got. Unless it is done, the plane must be loaded again before any other use. */
  enum Load {
    DONE,
    /** The budget ran out; the same cells again go on from there. */
    UNFINISHED,
    NO_ROOM
  }

  /** Replaces the cells, doing some work even on a spent budget. */
  Load load(Pattern cells, Budget budget);

  /** Works towards {@link #cells}, and says whether that is now quick. */
  default boolean gather(Budget budget) {
    return true;
  }

  /**
   * Advances by up to a positive number of generations, doing some work even on a spent budget.
   *
   * @return how far it got, or null if it has no memory to go on with; its cells are still valid
   */
  @Nullable BigInteger advance(BigInteger generations, boolean fromOdd, Budget budget);

  /**
   * The work done since the last load, counted and then scaled to milliseconds on a typical core.
   */
  double effort();

  /** About how many leaves its cells take up, each as often as it occurs. */
  default double leaves() {
    return Blocks.count(cells());
  }

  /** Meaningful straight after an advance by one generation. */
  BirthsAndDeaths turnover();

  Pattern cells();

  /** As {@link Universe#population} counts it. */
  BigInteger population();

  @Nullable Box bounds();

  void draw(Raster raster);
}
