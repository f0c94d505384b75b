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
    TableRow top = new TableRow(at.lines().options().tableRule().states() > 2 ? at.line() : "");
    if (top.count() < NARROWEST || top.integer(1) < 0 || top.integer(2) < 0) {
      return false;
    }
    LineScanner lines = at.ahead();
    TableLabels labels = labelsOf(lines);
    if (labels.header()) {
      lines.nextFilled();
    }
    do {
      TableRow row = new TableRow(lines.line());
      for (int column = labels.index() ? 1 : 0; column < row.count(); column++) {
        if (row.integer(column) > 1) {
          return true;
        }
      }
    } while (lines.nextFilled());
    return false;
  }

  /** Numbered columns are labels if the corner is empty or the last number is no state. */
  private static TableLabels labelsOf(LineScanner first) {
    TableRow top = new TableRow(first.line());
    boolean corner = top.text(0).isEmpty();
    boolean header =
        TableLabels.isNumbered(top, corner ? 1 : 0)
            && (corner || top.integer(top.count() - 1) >= first.options().tableRule().states());
    return new TableLabels(header, header && corner);
  }

  @Override
  public PatternFile read(Candidate at) {
    LineScanner lines = at.ahead();
    TableLabels labels = labelsOf(lines);
    if (labels.header()) {
      lines.nextFilled();
    }
    int skipped = labels.index() ? 1 : 0;
    int width = new TableRow(lines.line()).count() - skipped;
    List<int[]> rows = new ArrayList<>();
    for (TableRow row = new TableRow(lines.line());
        row.count() > 0;
        row = new TableRow(lines.next() ? lines.line() : "")) {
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
      if (new TableRow(lines.line()).count() > 0) {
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
