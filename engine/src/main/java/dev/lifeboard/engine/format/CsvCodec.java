package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * A table with a number for each cell and nothing else, so that any program opens it as the board.
 * {@link BoardCodec} reads tables of 0s and 1s, which leaves those with higher states.
 */
final class CsvCodec implements Codec {
  /** Two columns are coordinates. */
  private static final int NARROWEST = 3;

  @Override
  public boolean startsAt(Candidate at) {
    return holdsStates(at);
  }

  /** Whether a rule of many states was named, and a table that uses them starts here. */
  static boolean holdsStates(Candidate at) {
    if (at.lines().options().tableRule().states() == 2) {
      return false;
    }
    LineScanner lines = at.ahead();
    int skipped = skipLabels(lines);
    TableRow row = rowAt(lines);
    if (row.count() - skipped < NARROWEST || row.integer(1) < 0 || row.integer(2) < 0) {
      return false;
    }
    for (; row.count() > 0; row = nextRow(lines)) {
      for (int column = skipped; column < row.count(); column++) {
        if (row.integer(column) > 1) {
          return true;
        }
      }
    }
    return false;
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
    for (TableRow row = rowAt(rows); row.count() > 0 && next >= 0; row = nextRow(rows)) {
      next = row.integer(0) == next ? next + 1 : -1;
    }
    return (header && corner) || (first <= 1 && next > states && next > first + 1) ? 1 : 0;
  }

  private static TableRow rowAt(LineScanner lines) {
    return new TableRow(BoardCodec.isFooter(lines.line()) ? "" : lines.line());
  }

  /** Empty where the table ends. */
  private static TableRow nextRow(LineScanner lines) {
    return lines.next() ? rowAt(lines) : new TableRow("");
  }

  @Override
  public PatternFile read(Candidate at) {
    LineScanner lines = at.ahead();
    int skipped = skipLabels(lines);
    int width = rowAt(lines).count() - skipped;
    List<int[]> rows = new ArrayList<>();
    for (TableRow row = rowAt(lines); row.count() > 0; row = nextRow(lines)) {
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
        text.append(table.at(row, column)).append(column + 1 < table.width() ? ',' : '\n');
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
