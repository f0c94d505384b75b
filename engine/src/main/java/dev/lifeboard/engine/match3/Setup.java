package dev.lifeboard.engine.match3;

import dev.lifeboard.engine.message.InputException;
import org.jspecify.annotations.Nullable;

/**
 * What fixes a game before its first move. The same setup deals the same tiles, for ever.
 *
 * @param own a person's grid of this size to start from, or null for a random one
 */
public record Setup(int seed, int size, int kinds, boolean endless, @Nullable OwnGrid own) {
  public static final int SMALLEST_SIZE = 5;
  public static final int LARGEST_SIZE = 12;
  public static final int FEWEST_KINDS = 4;
  public static final int MAX_KINDS = 7;
  public static final int LARGEST_SEED = 999_999_999;

  /** The length of a game that is not endless. */
  public static final int MOVES = 30;

  public Setup {
    if (seed < 0 || seed > LARGEST_SEED) {
      throw new InputException("match3.error.seed", seed, 0, LARGEST_SEED);
    }
    if (own == null && (size < SMALLEST_SIZE || size > LARGEST_SIZE)) {
      throw new InputException("match3.error.size", size, SMALLEST_SIZE, LARGEST_SIZE);
    }
    int fewest = own == null ? FEWEST_KINDS : own.fewestKinds();
    if (kinds < fewest || kinds > MAX_KINDS) {
      throw new InputException("match3.error.kinds", kinds, fewest, MAX_KINDS);
    }
  }

  public Setup(int seed, int size, int kinds, boolean endless) {
    this(seed, size, kinds, endless, null);
  }

  /** Thirty moves on 8 by 8 with six kinds of tile. */
  public static Setup standard(int seed) {
    return new Setup(seed, 8, 6, false);
  }

  public Setup withSeed(int seed) {
    return new Setup(seed, size, kinds, endless, own);
  }

  /** Another size means a random grid. */
  public Setup withSize(int other) {
    return other == size ? this : new Setup(seed, other, kinds, endless);
  }

  /** An own grid keeps all the kinds that it has. */
  public Setup withKinds(int kinds) {
    return new Setup(
        seed, size, own == null ? kinds : Math.max(kinds, own.fewestKinds()), endless, own);
  }

  public Setup withEndless(boolean endless) {
    return new Setup(seed, size, kinds, endless, own);
  }

  public Setup withGrid(OwnGrid grid) {
    return new Setup(seed, grid.size(), grid.likelyKinds(), endless, grid);
  }

  public Setup withRandomGrid() {
    return new Setup(seed, Math.max(SMALLEST_SIZE, size), kinds, endless);
  }

  /** The person's own symbol for each kind of tile, or nothing if the grid is random. */
  public String symbols() {
    return own == null ? "" : own.symbols(kinds);
  }
}
