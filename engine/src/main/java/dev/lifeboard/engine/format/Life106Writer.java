package dev.lifeboard.engine.format;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;

/**
 * Writes Life 1.06: the coordinates of each cell, a line each. It writes no comments, as LifeViewer
 * reads their digits as coordinates.
 */
final class Life106Writer {
  /** Golly places no cell further out than this. */
  private static final int REACH = 1_000_000_000;

  private Life106Writer() {}

  static String write(PatternFile file) {
    StringBuilder out = new StringBuilder("#Life 1.06\n");

    Pattern cells = file.board().cells();
    Box box = cells.bounds();
    if (box == null) {
      return out.toString();
    }
    int longestLine =
        Math.max(box.x().toString().length(), box.right().toString().length())
            + Math.max(box.y().toString().length(), box.bottom().toString().length())
            + 2;
    if (!Box.of(-REACH, -REACH, 2 * REACH, 2 * REACH).contains(box)
        || cells.roughPopulation() * longestLine > Limits.BYTES - out.length()) {
      throw Format.LIFE_106.tooLarge();
    }
    int left = box.x().intValue();
    int top = box.y().intValue();
    cells.forEachRun(
        (column, row, length, state) -> {
          for (int x = left + column; x < left + column + length; x++) {
            out.append(x).append(' ').append(top + row).append('\n');
          }
        });
    return out.toString();
  }
}
