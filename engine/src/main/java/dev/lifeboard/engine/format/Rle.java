package dev.lifeboard.engine.format;

import dev.lifeboard.engine.pattern.Board;

/** Reads and writes RLE alone, for a script that should not hold the other formats. */
public final class Rle {
  private Rle() {}

  /**
   * Reads a board whose cells may take so much memory.
   *
   * @throws InputException if the text is no RLE
   */
  public static Board read(String text, int megabytes) {
    ReadOptions options = ReadOptions.DEFAULT.withMegabytes(megabytes);
    return RleReader.read(new LineScanner(text, options), 1).board();
  }

  public static String write(Board board) {
    return RleWriter.write(PatternFile.of(board));
  }
}
