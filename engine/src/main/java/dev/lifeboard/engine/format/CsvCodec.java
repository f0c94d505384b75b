package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * A table with a number for each cell and nothing else, so that any program opens it as the board.
 * {@link BoardCodec} reads tables of 0s and 1s, which leaves those with higher states.
 */
final class CsvCodec implements Codec {
  /** Two columns would be coordinates, so a narrower table writes its higher states as "+2". */
  private static final int NARROWEST = 3;

  @Override
  public boolean startsAt(Candidate at) {
    return holdsStates(at);
  }

  /**
   * Whether a table with states above 1 starts here. Unless a rule of many states was named, it
   * must be spelt as it is written here, and is then read only to be refused.
   */
  static boolean holdsStates(Candidate at) {
    if (isNarrow(at)) {
      return true;
    }
    LineScanner lines = at.ahead();
    if (at.lines().options().tableRule().states() == 2) {
      return startsAsWritten(at) && skipLabels(lines) == 0 && isAsWritten(lines);
    }
    int skipped = skipLabels(lines);
    TableRow row = rowAt(lines);
    if (row.count() - skipped < NARROWEST || row.integer(1) < 0 || row.integer(2) < 0) {
      return false;
    }
    boolean spaced = isDoubleSpaced(lines);
    for (; row.count() > 0; row = nextRow(lines, spaced)) {
      for (int column = skipped; column < row.count(); column++) {
        if (row.integer(column) > 1) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a table of one or two columns starts here, with its higher states signed. */
  static boolean isNarrow(Candidate at) {
    return new TableRow(at.line()).count() < NARROWEST && startsAsWritten(at);
  }

  /**
   * Only the first of a run of rows is tried, so that a long text is not searched over and over.
   */
  private static boolean startsAsWritten(Candidate at) {
    return (at.previous().isEmpty() || !isBare(at.previous())) && isAsWritten(at.ahead());
  }

  private static boolean isBare(String line) {
    return Characters.count(line, "0123456789,+") == line.length();
  }

  /** Whether the rest is a table with higher states, just as {@link #write} spells it. */
  private static boolean isAsWritten(LineScanner lines) {
    int width = rowAt(lines).count();
    boolean higher = false;
    do {
      String line = lines.line();
      if (!isBare(line) || Characters.count(line, ",") != width - 1) {
        return false;
      }
      if (line.length() == 2 * width - 1 && Characters.count(line, "01") == width) {
        continue;
      }
      TableRow row = new TableRow(line);
      for (int column = 0; column < width; column++) {
        int state = row.integer(column);
        if (state < 0 || state > 255 || !row.text(column).equals(spelt(state, width))) {
          return false;
        }
        higher |= state > 1;
      }
    } while (lines.nextFilled());
    return higher;
  }

  private static String spelt(int state, int width) {
    return (state > 1 && width < NARROWEST ? "+" : "") + state;
  }

  /**
   * Walks past a header, and returns how many columns are labels. Numbers are labels only beside an
   * empty corner, or if they count past the last state.
   */
  private static int skipLabels(LineScanner lines) {
    int states = lines.options().tableRule().states();
    TableRow top = rowAt(lines);
    boolean corner = top.text(0).isEmpty() && !top.text(1).isEmpty();
    boolean header =
        top.integer(1) == TableRow.NONE
            ? top.isDelimited() && top.count() == new TableRow(lines.ahead().nextLine()).count()
            : TableLabels.isNumbered(top, corner ? 1 : 0)
                && (corner || top.integer(top.count() - 1) >= states);
    if (header) {
      lines.nextFilled();
    }
    LineScanner rows = lines.ahead();
    int first = rowAt(rows).integer(0);
    int next = first;
    boolean spaced = isDoubleSpaced(rows);
    for (TableRow row = rowAt(rows); row.count() > 0 && next >= 0; row = nextRow(rows, spaced)) {
      next = row.integer(0) == next ? next + 1 : -1;
    }
    return (header && corner) || (first <= 1 && next > states && next > first + 1) ? 1 : 0;
  }

  private static TableRow rowAt(LineScanner lines) {
    return new TableRow(BoardCodec.isFooter(lines.line()) ? "" : lines.line());
  }

  private static boolean isDoubleSpaced(LineScanner lines) {
    return lines.isDoubleSpaced(line -> new TableRow(line).integer(0) != TableRow.NONE);
  }

  /** Empty where the table ends. */
  private static TableRow nextRow(LineScanner lines, boolean spaced) {
    return (spaced ? lines.nextFilled() : lines.next()) ? rowAt(lines) : new TableRow("");
  }

  @Override
  public PatternFile read(Candidate at) {
    LineScanner lines = at.ahead();
    int skipped = isNarrow(at) ? 0 : skipLabels(lines);
    int width = rowAt(lines).count() - skipped;
    List<int[]> rows = new ArrayList<>();
    boolean spaced = isDoubleSpaced(lines);
    for (TableRow row = rowAt(lines); row.count() > 0; row = nextRow(lines, spaced)) {
      if (row.count() - skipped != width) {
        throw lines.error("format.board.ragged", row.count() - skipped, width);
      }
      int[] values = new int[width];
      for (int column = 0; column < width; column++) {
        values[column] = row.integer(skipped + column);
      }
      rows.add(values);
    }
    PatternFile file =
        StateTable.read(
            width, rows.size(), (row, column) -> rows.get(row)[column], lines.options());
    while (lines.nextFilled()) {
      if (rowAt(lines).integer(1) != TableRow.NONE) {
        return file.warning(Message.of("format.more", lines.number()));
      }
    }
    return file;
  }

  @Override
  public String write(PatternFile file) {
    StateTable table = StateTable.of(file.board());
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < table.height(); row++) {
      for (int column = 0; column < table.width(); column++) {
        text.append(spelt(table.at(row, column), table.width()))
            .append(column + 1 < table.width() ? ',' : '\n');
      }
      if (text.length() > Limits.BYTES) {
        throw Format.CSV.tooLarge();
      }
    }
    return text.toString();
  }

  @Override
  public List<Message> losses(PatternFile file) {
    return StateTable.losses(file);
  }
}
