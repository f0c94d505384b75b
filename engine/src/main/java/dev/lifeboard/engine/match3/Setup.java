package dev.lifeboard.engine.match3;

import dev.lifeboard.engine.message.InputException;

/** What fixes a game before its first move. The same setup deals the same tiles, for ever. */
public record Setup(int seed, int size, int kinds, boolean endless) {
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
    if (size < SMALLEST_SIZE || size > LARGEST_SIZE) {
      throw new InputException("match3.error.size", size, SMALLEST_SIZE, LARGEST_SIZE);
    }
    if (kinds < FEWEST_KINDS || kinds > MAX_KINDS) {
      throw new InputException("match3.error.kinds", kinds, FEWEST_KINDS, MAX_KINDS);
    }
  }

  /** Thirty moves on 8 by 8 with six kinds of tile. */
  public static Setup standard(int seed) {
    return new Setup(seed, 8, 6, false);
  }

  public Setup withSeed(int seed) {
    return new Setup(seed, size, kinds, endless);
  }

  public Setup withSize(int size) {
    return new Setup(seed, size, kinds, endless);
  }

  public Setup withKinds(int kinds) {
    return new Setup(seed, size, kinds, endless);
  }

  public Setup withEndless(boolean endless) {
    return new Setup(seed, size, kinds, endless);
  }
}
