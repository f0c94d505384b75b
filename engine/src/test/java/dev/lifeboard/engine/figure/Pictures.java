package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.message.Refusals;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Makes pictures for tests, and reads them back. */
final class Pictures {
  static final String GLIDER = "bo$2bo$3o!";
  static final String GUN =
      "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
  static final int BLACK = 0xFF000000;
  static final int WHITE = 0xFFFFFFFF;
  static final FigureSize PIXEL_CELLS = new FigureSize(0, 0, 1);

  /** For pictures that must need no fonts. */
  static final Pen.Lender NO_PEN =
      (pixels, width, drawing) -> {
        throw new AssertionError("It asked for a pen.");
      };

  private Pictures() {}

  static UniverseFactory universes() {
    return new UniverseFactory(new PortableBackend());
  }

  static PatternFile file(String rule, String cells) {
    return PatternReader.read("x = 0, y = 0, rule = " + rule + "\n" + cells);
  }

  static FigureStyle print(FigureFormat format, FigureSize size, boolean grid, boolean labels) {
    return new FigureStyle(format, size, Palette.PRINT, grid, labels, 0);
  }

  /** A picture of one pixel to a cell, as rows of O for black and a dot for anything else. */
  static String rows(Figure figure) {
    StringBuilder rows = new StringBuilder();
    int[] pixels = figure.pixels(NO_PEN);
    for (int at = 0; at < pixels.length; at++) {
      rows.append(at > 0 && at % figure.width() == 0 ? "/" : "")
          .append(pixels[at] == BLACK ? 'O' : '.');
    }
    return rows.toString();
  }

  static void assertRefused(String key, ThrowingCallable attempt) {
    Refusals.assertThatRefusal(attempt).startsWith(key);
  }
}
