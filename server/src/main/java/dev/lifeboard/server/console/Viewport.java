package dev.lifeboard.server.console;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses which part of a board a window shows, and at what scale. It keeps the picture still while
 * the cells stay in view.
 */
final class Viewport {
  private final Style style;
  private @Nullable Box seen;
  private boolean whole;
  private int shrink;

  Viewport(Style style) {
    this.style = style;
  }

  /** The board as text that fits the window. */
  List<String> lines(Board board, Terminal.Size window) {
    int across = style.cellsAcross(window);
    int down = style.cellsDown(window);
    Box wanted = board.extent();
    if (wanted == null) {
      wanted = seen == null ? Box.of(0, 0, 1, 1) : seen;
    }
    shrink = 0;
    while (style == Style.BLOCKS && !fits(wanted, across, down)) {
      shrink++;
    }
    whole = fits(wanted, across, down);
    Box grown = seen == null ? wanted : seen.union(wanted);
    if (fits(grown, across, down)) {
      seen = grown;
    } else if (whole || seen == null || !fits(seen, across, down)) {
      seen = centred(wanted, across, down, board.topology().isFinite());
    }
    return style.lines(board, seen, shrink);
  }

  /** Whether the last picture left nothing out. */
  boolean showedAll() {
    return whole;
  }

  /** How many cells a side each mark of the last picture stood for. */
  BigInteger scale() {
    return BigInteger.ONE.shiftLeft(shrink);
  }

  private boolean fits(Box box, int across, int down) {
    return Raster.samplesFor(box.width(), shrink).doubleValue() <= across
        && Raster.samplesFor(box.height(), shrink).doubleValue() <= down;
  }

  /** A windowful around the box's middle; past the edges of a field there is nothing to show. */
  private Box centred(Box box, int across, int down, boolean within) {
    BigInteger width = BigInteger.valueOf(across).shiftLeft(shrink);
    BigInteger height = BigInteger.valueOf(down).shiftLeft(shrink);
    if (within) {
      width = width.min(box.width());
      height = height.min(box.height());
    }
    return new Box(
        box.x().add(box.width().subtract(width).divide(BigInteger.TWO)),
        box.y().add(box.height().subtract(height).divide(BigInteger.TWO)),
        width,
        height);
  }
}
