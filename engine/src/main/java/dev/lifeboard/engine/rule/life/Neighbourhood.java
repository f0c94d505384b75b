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
