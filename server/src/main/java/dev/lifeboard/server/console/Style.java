package dev.lifeboard.server.console;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Rule;
import java.util.ArrayList;
import java.util.List;

/** Spells cells as lines of text, and says how many fit in a window. */
public enum Style {
  /**
   * Three characters a cell: {@code |X|} alive, {@code ___} dead and {@code |.|} ageing or marked.
   * A table's states show as their numbers.
   */
  CLASSIC(3, 1),

  /** Two cells a character, one above the other, and shrunk as far as it takes to fit. */
  BLOCKS(1, 2);

  private static final String HALF_BLOCKS = " ▀▄█";

  private final int charactersPerCell;
  private final int cellsPerLine;

  Style(int charactersPerCell, int cellsPerLine) {
    this.charactersPerCell = charactersPerCell;
    this.cellsPerLine = cellsPerLine;
  }

  int cellsAcross(Terminal.Size window) {
    return Math.max(1, window.columns() / charactersPerCell);
  }

  int cellsDown(Terminal.Size window) {
    return Math.max(1, window.rows() * cellsPerLine);
  }

  /** The cells in an area, with each mark standing for 2^shrink of them a side. */
  List<String> lines(Board board, Box area, int shrink) {
    int width = Raster.samplesFor(area.width(), shrink).intValueExact();
    int lineCount =
        (Raster.samplesFor(area.height(), shrink).intValueExact() + cellsPerLine - 1)
            / cellsPerLine;
    Raster raster = new Raster(area.x(), area.y(), shrink, width, lineCount * cellsPerLine);
    (this == CLASSIC ? board.cells() : board.cells().countedUnder(board.rule())).draw(raster);
    byte[] samples = raster.samples();
    List<String> lines = new ArrayList<>();
    for (int first = 0; first < samples.length; first += width * cellsPerLine) {
      StringBuilder line = new StringBuilder();
      for (int at = first; at < first + width; at++) {
        if (this == CLASSIC) {
          line.append(spell(samples[at] & 0xFF, board.rule()));
        } else {
          line.append(
              HALF_BLOCKS.charAt((samples[at] == 0 ? 0 : 1) + (samples[at + width] == 0 ? 0 : 2)));
        }
      }
      lines.add(line.toString());
    }
    return lines;
  }

  private static String spell(int state, Rule rule) {
    if (state == 0) {
      return "___";
    }
    if (rule.states() > 2 && !rule.hasMarks() && !rule.styles().isEmpty()) {
      return state < 10 ? "|" + state + "|" : state < 100 ? "|" + state : Integer.toString(state);
    }
    return rule.isAlive(state) ? "|X|" : "|.|";
  }
}
