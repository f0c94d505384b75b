package dev.lifeboard.engine.rule.table;

/** How large a rule file may be. Past any of these it is refused at once. */
final class TableLimits {
  static final int CHARACTERS = 8_000_000;

  /** Not counting empty ones. */
  static final int LINES = 200_000;

  static final int VARIABLES = 20_000;

  /** Once bound variables and symmetries, other than permute, have been written out. */
  static final int TRANSITIONS = 500_000;

  /** The words of all the diagram's nodes. */
  static final int DIAGRAM_WORDS = 4_000_000;

  /** The memory in words, for each of two things that building a diagram keeps, and its steps. */
  static final int WORKING_WORDS = 6_000_000;

  static final int WORK = 100_000_000;

  private TableLimits() {}
}
