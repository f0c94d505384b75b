package dev.lifeboard.engine.format;

/** How large a pattern file may be. Past any of these a reader or writer refuses at once. */
public final class Limits {
  /** The size of a file, after any gzip is undone. */
  public static final int MEGABYTES = 200;

  public static final int BYTES = MEGABYTES * 1_000_000;

  /** The members of a zip, or the files that are opened together. */
  static final int FILES = 20_000;

  /** How far from the first cell or the origin the formats that list cells may reach. */
  static final int REACH = 2_000_000_000;

  /** The cells that such a format may list: more than fill the largest finite field. */
  static final int CELLS = 300_000_000;

  /** The memory that a file's cells may take, which only scattered cells come near. */
  static final int CELL_MEGABYTES = 512;

  static final int MACROCELL_NODES = 10_000_000;

  /** The digits of a position or a generation. */
  static final int DIGITS = 400;

  /** The characters of comment that are kept. */
  public static final int COMMENTS = 500_000;

  /** The rule files that one pattern file may hold. */
  static final int INLINE_RULES = 16;

  /** With less memory than this a table is not compiled, as even a short one can need far more. */
  static final int TABLE_MEGABYTES = 16;

  private Limits() {}
}
