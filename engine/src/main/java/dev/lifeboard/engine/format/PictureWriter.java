package dev.lifeboard.engine.format;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Topology;
import java.util.Arrays;

/** Writes a box of cells with a line for each row and a character for each cell. */
final class PictureWriter {
  private PictureWriter() {}

  static String write(Format format, Pattern cells, Box box, char dead, char live) {
    // A wider row would be cut in two by Golly.
    if (box.width().doubleValue() > Topology.MAX_SIDE
        || (box.width().doubleValue() + 1) * box.height().doubleValue() > Limits.BYTES) {
      throw format.tooLarge();
    }
    int stride = box.width().intValue() + 1;
    char[] text = new char[stride * box.height().intValue()];
    Arrays.fill(text, dead);
    for (int end = stride - 1; end < text.length; end += stride) {
      text[end] = '\n';
    }
    Box bounds = cells.bounds();
    if (bounds != null) {
      int first =
          bounds.y().subtract(box.y()).intValue() * stride
              + bounds.x().subtract(box.x()).intValue();
      cells.forEachRun(
          (column, row, length, state) -> {
            int at = first + row * stride + column;
            Arrays.fill(text, at, at + length, live);
          });
    }
    return new String(text);
  }
}
