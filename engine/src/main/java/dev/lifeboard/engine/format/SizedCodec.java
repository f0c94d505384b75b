package dev.lifeboard.engine.format;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.text.Ascii;
import org.jspecify.annotations.Nullable;

/**
 * A table or a picture under a line that gives its rows and columns, as exercises have it. The size
 * is checked, and the field is walled.
 */
final class SizedCodec implements Codec {
  /** A size, and a walk that is at the first row. */
  private record Size(int rows, int columns, LineScanner body) {}

  @Override
  public boolean startsAt(Candidate at) {
    Size size = LifeCodec.isXlife(at) || CsvCodec.isNarrow(at) ? null : sizeAt(at.ahead());
    TwoSymbols ones = size == null ? null : TwoSymbols.at(at);
    if (size == null || (ones != null && ones.blankIsDead())) {
      return false;
    }
    Candidate body = Candidate.first(size.body());
    TwoSymbols symbols = TwoSymbols.at(body);
    if (!BoardCodec.startsTable(body) && (symbols == null || symbols.blankIsDead())) {
      return false;
    }
    int height = countRows(size.body().ahead());
    if (PairsCodec.isPair(body.line())) {
      // The size would pass for one more pair, or for one more row.
      return size.rows() * size.columns() == 2 * height
          && Math.min(size.rows(), size.columns()) <= 2
          && BoardCodec.isRow(body.line())
          && !new PairsCodec().startsAt(body);
    }
    if (size.columns() == 0) {
      return size.rows() == height && at.line().length() != body.line().length();
    }
    return !BoardCodec.isRow(at.line())
        || Characters.count(at.line(), "01") != Characters.count(body.line(), "01")
        || size.rows() == height;
  }

  @Override
  public PatternFile read(Candidate at) {
    PatternFileBuilder draft = at.draftWithTitle();
    LineScanner lines = at.fromComments();
    Size size = requireNonNull(sizeAt(lines));
    TwoSymbols symbols = TwoSymbols.at(Candidate.first(lines));
    SymbolRows rows =
        symbols == null
            ? BoardCodec.readRows(lines, draft)
            : PictureCodec.readRows(symbols, lines, draft);
    int columns = size.columns() == 0 ? rows.width() : size.columns();
    boolean fits =
        (size.rows() == rows.height() && columns == rows.width())
            || (size.rows() == rows.width() && columns == rows.height());
    if (!fits) {
      draft.refuse(
          Message.of(
              "format.atLine",
              at.number(),
              Message.of("format.size", size.rows(), columns, rows.height(), rows.width())));
    }
    return draft.finishTable(rows.width(), rows.height());
  }

  /** Walks past "4 8", "4x8", a number on each of two lines, or a count of rows alone. */
  private static @Nullable Size sizeAt(LineScanner lines) {
    String line = lines.line();
    if (line.length() > 2 * Topology.MAX_SIDE
        || !Ascii.isDigit(line.charAt(line.startsWith("\"") && line.length() > 1 ? 1 : 0))) {
      return null;
    }
    TableRow fields = new TableRow(line.replace('x', ' ').replace('X', ' ').replace('×', ' '));
    int rows = side(fields.text(0));
    int columns = fields.count() == 2 ? side(fields.text(1)) : 0;
    if (fields.count() > 2 || rows < 0 || columns < 0 || !lines.nextFilled()) {
      return null;
    }
    if (columns == 0 && side(lines.line()) > 0) {
      LineScanner below = lines.ahead();
      if (below.nextLine().length() > lines.line().length() && countRows(below) == rows) {
        columns = side(lines.line());
        lines.nextFilled();
      }
    }
    return new Size(rows, columns, lines);
  }

  private static int side(String text) {
    return text.startsWith("0") || Ascii.number(text) > Topology.MAX_SIDE ? -1 : Ascii.number(text);
  }

  /** How many lines from here on have as many cells as the first. */
  private static int countRows(LineScanner lines) {
    int width = widthOf(lines.line());
    int rows = 1;
    while (lines.nextFilled() && widthOf(lines.line()) == width) {
      rows++;
    }
    return rows;
  }

  private static int widthOf(String line) {
    int fields = new TableRow(line).count();
    return fields > 1 ? fields : line.codePointCount(0, line.length());
  }
}
