package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Reads a rectangle typed with a line for each row and a symbol for each cell. It knows what may
 * stand between and around the cells, and leaves the meaning of the symbols to its caller.
 */
public final class SymbolRows {
  /** What may stand between cells; spreadsheets add the quotation marks. */
  static final String FILLERS = ",;\t \u00A0\"";

  private final String symbols;
  private final int longestSide;
  private final String keyPrefix;
  private final Cells cells;
  private int width;
  private int height;
  private int emptyColumns;

  /** Takes the cells, in reading order. */
  @FunctionalInterface
  public interface Cells {
    void add(int x, int y, char symbol);
  }

  /** The prefix is that of the two messages that name the symbols: "stray" and "emptyCell". */
  public SymbolRows(String symbols, int longestSide, String keyPrefix, Cells cells) {
    this.symbols = symbols;
    this.longestSide = longestSide;
    this.keyPrefix = keyPrefix;
    this.cells = cells;
  }

  /** The text of a line less the empty cells that a spreadsheet puts after it. */
  static String withoutEmptyCells(String line) {
    int end = line.length();
    while (end > 0 && FILLERS.indexOf(line.charAt(end - 1)) >= 0 && line.charAt(end - 1) != '"') {
      end--;
    }
    return Characters.count(line, FILLERS) == line.length() ? "" : line.substring(0, end);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /**
   * Reads the rows of a text, passing over a title and other words around them.
   *
   * @return whether there were any
   * @throws InputException at a fault in a row
   */
  public boolean find(String text) {
    for (LineScanner lines = new LineScanner(text, ReadOptions.DEFAULT); lines.next(); ) {
      if (startsRows(lines)) {
        read(
            lines.ahead(),
            line -> line,
            more -> {
              throw new InputException(more);
            });
        return true;
      }
    }
    return false;
  }

  /**
   * Reads from the current line. Blank lines may stand between the rows, if as many stand between
   * each two.
   *
   * @param spelling puts a line into this reader's symbols, keeping each character's column
   * @param more hears of further rows below some words
   */
  void read(LineScanner lines, UnaryOperator<String> spelling, Consumer<Message> more) {
    int gap = 0;
    int spacing = -1;
    boolean pastRows = false;
    do {
      String line = withoutEmptyCells(spelling.apply(lines.line()));
      if (line.isEmpty()) {
        gap++;
        continue;
      }
      boolean isRow = looksLikeRow(line);
      if (pastRows && isRow) {
        more.accept(Message.of("format.more", lines.number()));
        return;
      }
      pastRows |= gap > 0 && !isRow;
      if (!pastRows) {
        if (spacing >= 0 && gap != spacing && isRow) {
          throw lines.error("format.board.gap");
        }
        spacing = height == 1 ? gap : spacing;
        row(lines, line);
      }
      gap = 0;
    } while (lines.next());
  }

  /** A line as long as the row under it is taken for a mistyped row, lest a row go missing. */
  private boolean startsRows(LineScanner at) {
    String line = at.line();
    if (line.isEmpty() || looksLikeRow(line)) {
      return !line.isEmpty();
    }
    LineScanner ahead = at.ahead();
    String next = ahead.next() ? ahead.line() : "";
    return !at.atFence()
        && looksLikeRow(next)
        && line.length() == next.length()
        && Characters.count(line, FILLERS) == Characters.count(next, FILLERS);
  }

  private boolean looksLikeRow(String line) {
    return looksLikeRow(line, symbols);
  }

  /** Judged by characters and also by a spreadsheet's cells, where "#DIV/0!" is a single slip. */
  static boolean looksLikeRow(String line, String symbols) {
    int cellCount = 0;
    int good = 0;
    for (int start = 0, at = 0; at <= line.length(); at++) {
      if (at == line.length() || ",;\t".indexOf(line.charAt(at)) >= 0) {
        cellCount++;
        good += at == start + 1 && symbols.indexOf(line.charAt(start)) >= 0 ? 1 : 0;
        start = at + 1;
      }
    }
    return 2 * good > cellCount || Characters.isMostly(line, symbols, FILLERS);
  }

  private void row(LineScanner lines, String line) {
    char delimiter = TableRow.delimiterOf(line);
    int x = 0;
    int delimiters = 0;
    int firstExtra = line.length();
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      if (symbols.indexOf(c) >= 0) {
        emptyColumns = x == 0 && height == 0 ? delimiters : emptyColumns;
        // Leaving out an empty cell would slide the rest of its row to the left.
        if (x == 0 ? delimiters != emptyColumns : delimiters > 1) {
          throw lines.errorAt(at, keyPrefix + "emptyCell");
        }
        if (x > 0 && delimiters == 0 && delimiter != TableRow.BLANK) {
          throw lines.errorAt(at, "format.board.crowded");
        }
        if (x == longestSide || height == longestSide) {
          throw lines.error("format.board.size", longestSide);
        }
        firstExtra = x == width ? at : firstExtra;
        cells.add(x++, height, c);
        delimiters = 0;
      } else if (FILLERS.indexOf(c) < 0 && !Characters.isBlank(c)) {
        throw lines.errorAt(at, keyPrefix + "stray", strayAt(lines, at));
      } else if (c == delimiter && c != TableRow.BLANK) {
        delimiters++;
      }
    }
    if (height > 0 && x != width) {
      throw lines.errorAt(firstExtra, "format.board.ragged", x, width);
    }
    width = x;
    height++;
  }

  /** The whole of a table's field, such as "#N/A" or "0.5", or else the one character. */
  private static String strayAt(LineScanner lines, int at) {
    TableRow fields = new TableRow(lines.line());
    int index = 0;
    while (fields.start(index + 1) <= at && index + 1 < fields.count()) {
      index++;
    }
    return fields.count() > 1 ? Excerpt.of(fields.text(index)) : lines.characterAt(at);
  }
}
