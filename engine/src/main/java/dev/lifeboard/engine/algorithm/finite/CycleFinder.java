package dev.lifeboard.engine.algorithm.finite;

/**
 * Finds the least period with which a finite field's cells repeat, by comparing every generation
 * with earlier copies. One copy is renewed at doubling intervals, which finds any period in the end
 * (Brent); the other is renewed often, which finds a short one soon after the field has settled.
 */
final class CycleFinder {
  private static final int SHORT_PATIENCE = 64;
  private static final int LONGEST_PATIENCE = 1 << 30;

  /** A grid of more words than this is copied only once, and only for a long run. */
  private static final int LARGE_WORDS = 1 << 20;

  private static final int LARGE_PATIENCE = 1024;

  private final BitGrid grid;
  private final Copy[] copies;

  CycleFinder(BitGrid grid) {
    this.grid = grid;
    copies =
        grid.words() > LARGE_WORDS
            ? new Copy[] {new Copy(LARGE_PATIENCE, LONGEST_PATIENCE)}
            : new Copy[] {new Copy(1, SHORT_PATIENCE), new Copy(SHORT_PATIENCE, LONGEST_PATIENCE)};
  }

  /** Must hear of every generation. Returns the period if this one repeats another, or else 0. */
  int stepped() {
    for (Copy copy : copies) {
      if (copy.isRepeated()) {
        return copy.age;
      }
    }
    return 0;
  }

  private final class Copy {
    private final int longestPatience;
    private int patience;
    private int[] words = {};
    private int age;

    /** A row that differed last time nearly always differs again, so a comparison is one row. */
    private int differingRow;

    Copy(int patience, int longestPatience) {
      this.patience = patience;
      this.longestPatience = longestPatience;
    }

    boolean isRepeated() {
      age++;
      if (words.length > 0) {
        differingRow = grid.rowDifferingFrom(words, differingRow);
        if (differingRow < 0) {
          return true;
        }
      }
      if (age == patience) {
        words = grid.copyInto(words.length > 0 ? words : new int[grid.words()]);
        age = 0;
        patience = patience < longestPatience ? 2 * patience : patience;
      }
      return false;
    }
  }
}
