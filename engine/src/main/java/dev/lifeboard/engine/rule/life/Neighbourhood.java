package dev.lifeboard.engine.rule.life;

/** Which cells of the 3x3 block a rule counts, and the suffix that says so. */
enum Neighbourhood {
  MOORE(0b111_101_111, ""),
  VON_NEUMANN(0b010_101_010, "V"),
  HEXAGONAL(0b110_101_011, "H");

  private final int cells;
  private final String suffix;

  Neighbourhood(int cells, String suffix) {
    this.cells = cells;
    this.suffix = suffix;
  }

  int count(int block) {
    return Integer.bitCount(block & cells);
  }

  /** The letters that may follow this count of neighbours, each for one of their arrangements. */
  String letters(int count) {
    if (this == MOORE) {
      return Hensel.letters(count);
    }
    return this == HEXAGONAL && count >= 2 && count <= 4 ? "omp" : "";
  }

  /** The index of a block's letter among those of its count; 0 where the count has none. */
  int letterOf(int block) {
    if (this == MOORE) {
      return Hensel.letterOf(block);
    }
    return letters(count(block)).isEmpty() ? 0 : hexagonalLetterOf(block);
  }

  /** Ortho, meta or para, as on a benzene ring. Four neighbours go by the two dead ones. */
  private int hexagonalLetterOf(int block) {
    int ring = 0;
    for (int bit : new int[] {8, 7, 3, 0, 1, 5}) {
      ring = ring << 1 | (block >> bit & 1);
    }
    ring ^= count(block) == 4 ? 63 : 0;
    int twice = ring << 6 | ring;
    int touching = Integer.bitCount(ring & twice >> 1);
    if (count(block) == 3) {
      return 2 - touching;
    }
    return touching == 1 ? 0 : (ring & twice >> 3) == 0 ? 1 : 2;
  }

  int cells() {
    return cells;
  }

  int size() {
    return Integer.bitCount(cells);
  }

  String suffix() {
    return suffix;
  }
}
