package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.storage.Miniature;
import dev.lifeboard.engine.rule.Geometry;

/**
 * Shrinks what a screen shows to a tile of the teacher's wall: rows between slashes, with "O" for
 * live or crowded cells and "o" for sparse or dying ones. A cell that is marked in a prediction is
 * "M" if it is alive, and otherwise "m".
 */
final class WallPicture {
  private WallPicture() {}

  static String of(Frame frame, Geometry geometry) {
    return Miniature.signOf(geometry)
        + of(frame, new Frame(frame.viewport(), new byte[frame.samples().length]));
  }

  /** The part of a frame that has cells or marks in it. Both frames show the same place. */
  static String of(Frame frame, Frame marks) {
    int columns = frame.viewport().columns();
    byte[] samples = frame.samples();
    int left = columns;
    int right = -1;
    int top = -1;
    int bottom = -1;
    for (int at = 0; at < samples.length; at++) {
      if (samples[at] != 0 || marks.samples()[at] != 0) {
        left = Math.min(left, at % columns);
        right = Math.max(right, at % columns);
        bottom = at / columns;
        top = top < 0 ? bottom : top;
      }
    }
    int side = Math.max(right - left, bottom - top) / Miniature.SIDE + 1;
    StringBuilder rows = new StringBuilder();
    for (int y = top; right >= 0 && y <= bottom; y += side) {
      rows.append(y > top ? "/" : "");
      for (int x = left; x <= right; x += side) {
        char cell = letter(frame, x, y, side);
        boolean marked = letter(marks, x, y, side) != Miniature.BLANK;
        rows.append(!marked ? cell : cell == 'O' ? 'M' : 'm');
      }
    }
    return rows.toString();
  }

  private static char letter(Frame frame, int left, int top, int side) {
    Viewport viewport = frame.viewport();
    boolean any = false;
    int full = 0;
    for (int y = top; y < Math.min(top + side, viewport.rows()); y++) {
      for (int x = left; x < Math.min(left + side, viewport.columns()); x++) {
        int sample = frame.samples()[y * viewport.columns() + x] & 0xFF;
        any |= sample != 0;
        full += viewport.shrink() > 0 ? sample : sample == 1 ? 255 : 0;
      }
    }
    return full >= 80 * side * side ? 'O' : any ? 'o' : Miniature.BLANK;
  }
}
