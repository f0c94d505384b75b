package dev.lifeboard.engine.format;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a printout into boards at whatever stands between them: the line that names a format, or
 * else blank lines, headings, rulers and the end of an RLE.
 */
final class LineSplitter {
  /** Stands where a program cleared the screen. */
  static final char NEW_SCREEN = '\f';

  private static final String RULERS = "-=_~─═";

  /** These are as likely to be live cells with blanks between them. */
  private static final String OTHER_RULERS = "*#+";

  private static final String SHORT_HEADING =
      "[-=*#_]{2,} \\d+ [-=*#_]{2,}|\\d+:|\\p{L} ?[=:] ?\\d+:?";

  private enum Kind {
    BLANK,
    HEADING,
    COMMENT,
    NAMES_FORMAT,
    CELLS
  }

  private static final class Line {
    String whole;
    String text;
    final List<Integer> symbols;
    final boolean newScreen;
    Kind kind = Kind.BLANK;

    Line(LineScanner at) {
      newScreen = at.whole().indexOf(NEW_SCREEN) >= 0;
      whole = at.whole().replace("" + NEW_SCREEN, "");
      text = at.line();
      symbols = TwoSymbols.symbolsIn(text);
    }
  }

  private final List<Line> lines = new ArrayList<>();
  private boolean named;
  private boolean rle;

  LineSplitter(String text) {
    for (LineScanner at = new LineScanner(text, ReadOptions.DEFAULT); at.next(); ) {
      Line line = new Line(at);
      lines.add(line);
      named |= FormatDetector.namedBy(line.text) != null;
      rle |= line.text.length() > 1 && endsRle(line.text);
    }
    for (int index = 0; index < lines.size(); index++) {
      lines.get(index).kind = kindOf(index);
    }
    if (!named && !rle) {
      findRulers();
      fillBlanks();
    }
  }

  /** Whether a line says what the format is, as an RLE's header does. */
  boolean namesFormat() {
    return named;
  }

  List<BoardText> split() {
    List<Integer> starts = named ? indexesOf(Kind.NAMES_FORMAT) : startsOfCells();
    List<BoardText> boards = new ArrayList<>();
    for (int board = 0; board < starts.size(); board++) {
      int first = starts.get(board);
      int from = commentsAbove(first);
      int to = board + 1 < starts.size() ? commentsAbove(starts.get(board + 1)) : lines.size();
      StringBuilder text = new StringBuilder();
      for (Line line : lines.subList(from, to)) {
        // An RLE's letters, and the rule that may follow it, look like words.
        boolean dropped = line.kind == Kind.HEADING && !(named && rle);
        boolean labelled = !named && rle && line.kind == Kind.CELLS;
        text.append(dropped ? "" : labelled ? afterLabel(line.text) : line.whole).append('\n');
      }
      boards.add(new BoardText(text.toString(), from + 1, first - from, labelAbove(first)));
    }
    return boards;
  }

  private Kind kindOf(int index) {
    Line line = lines.get(index);
    String text = line.text;
    if (SymbolRows.withoutEmptyCells(text).isEmpty()) {
      return line.newScreen ? Kind.HEADING : Kind.BLANK;
    }
    if (FormatDetector.namedBy(text) != null) {
      return Kind.NAMES_FORMAT;
    }
    if (rle && (endsRle(text) || RleReader.looksLikeCells(text))) {
      return Kind.CELLS;
    }
    if (text.startsWith("!") || (text.startsWith("#") && line.symbols.size() > 2)) {
      return Kind.COMMENT;
    }
    boolean heading =
        hasWords(line)
            ? !isMostlyCells(text) && !ApgcodeCodec.isCode(text) && !isHeader(index)
            : (Characters.count(text, ":=") + Characters.count(text, " ") > 0
                    && text.length() < 100
                    && text.matches(SHORT_HEADING))
                || (!named && isNumberAbove(index));
    return heading ? Kind.HEADING : Kind.CELLS;
  }

  private static boolean hasWords(Line line) {
    Set<Character> letters = new HashSet<>();
    for (int at = 0; line.symbols.size() > 2 && at < line.text.length(); at++) {
      if (Character.isLetter(line.text.charAt(at))) {
        letters.add(line.text.charAt(at));
      }
    }
    return letters.size() > 2;
  }

  /** A row of truth values, or one with a word such as "NaN" that its reader should refuse. */
  private static boolean isMostlyCells(String text) {
    TableRow fields = new TableRow(text.replace('[', ' ').replace(']', ' '));
    int cells = 0;
    for (int index = 0; index < fields.count(); index++) {
      cells += TableRow.state(fields.text(index)) < 0 ? 0 : 1;
    }
    return 3 * cells >= 2 * fields.count();
  }

  private static boolean endsRle(String text) {
    return text.endsWith("!") && RleReader.looksLikeCells(afterLabel(text));
  }

  private static String afterLabel(String text) {
    return Characters.after(text, text.lastIndexOf(':') + 1);
  }

  /** Whether the line names the columns of a table or of coordinates, or starts a bitmap. */
  private boolean isHeader(int index) {
    String text = lines.get(index).text;
    TableRow top = new TableRow(text);
    return text.startsWith("P1")
        || PairsCodec.columnOfX(top) >= 0
        || TableLabels.isHeader(top, new TableRow(below(index).text));
  }

  /** A board's size, or the bare number of its generation. */
  private boolean isNumberAbove(int index) {
    String text = lines.get(index).text;
    if ((index > 0 && lines.get(index - 1).kind == Kind.CELLS) || text.length() > 12) {
      return false;
    }
    Line next = below(index);
    return text.matches("\\d+[ xX×,]+\\d+")
        ? !hasWords(next) && !PairsCodec.isPair(next.text) && !next.text.startsWith("#r")
        : text.matches("0|[1-9]\\d*") && next.text.length() > text.length() + 1;
  }

  /** The next line with something on it, or this one if there is none. */
  private Line below(int index) {
    for (Line line : lines.subList(index + 1, lines.size())) {
      if (!line.text.isEmpty()) {
        return line;
      }
    }
    return lines.get(index);
  }

  /** A line of one symbol is a ruler, unless the boards are drawn in that symbol. */
  private void findRulers() {
    Set<Integer> drawn = new HashSet<>();
    for (Line line : lines) {
      if (line.kind == Kind.CELLS && line.symbols.size() > 1) {
        drawn.addAll(line.symbols);
      }
    }
    String rulers = drawn.isEmpty() ? RULERS : RULERS + OTHER_RULERS;
    for (Line line : lines) {
      if (line.symbols.size() == 1
          && rulers.indexOf(line.symbols.get(0)) >= 0
          && !drawn.contains(line.symbols.get(0))) {
        line.kind = Kind.HEADING;
      }
    }
  }

  /** Where blanks are the dead cells, they become dots, so that a row of them is not lost. */
  private void fillBlanks() {
    Set<Integer> symbols = new HashSet<>();
    boolean spaced = true;
    for (int index : indexesOf(Kind.CELLS)) {
      Line line = lines.get(index);
      symbols.addAll(line.symbols);
      for (int at = 1; spaced && at < line.whole.length(); at += 2) {
        spaced = line.whole.charAt(at) == ' ';
      }
    }
    if (symbols.size() != 1 || "01.".indexOf(symbols.iterator().next()) >= 0) {
      return;
    }
    for (Line line : lines) {
      if (line.kind == Kind.CELLS || (line.symbols.isEmpty() && line.whole.contains(" "))) {
        line.whole = (spaced ? line.whole.replaceAll("(.).", "$1") : line.whole).replace(' ', '.');
        line.text = line.whole;
        line.kind = Kind.CELLS;
      }
    }
  }

  private List<Integer> indexesOf(Kind kind) {
    List<Integer> indexes = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      if (lines.get(index).kind == kind) {
        indexes.add(index);
      }
    }
    return indexes;
  }

  private List<Integer> startsOfCells() {
    List<Integer> rows = indexesOf(Kind.CELLS);
    if (rows.isEmpty()) {
      return rows;
    }
    int first = rows.get(0);
    String header = isHeader(first) ? lines.get(first).text : "";
    // Rows may be double-spaced, and in plaintext a blank line is a row.
    int rowGap = Integer.MAX_VALUE;
    boolean plaintext = first > 0 && lines.get(first - 1).text.startsWith("!");
    for (int row = 1; !plaintext && row < rows.size(); row++) {
      rowGap = Math.min(rowGap, rows.get(row) - rows.get(row - 1));
    }
    List<Integer> starts = new ArrayList<>(List.of(first));
    for (int row = 1; row < rows.size(); row++) {
      int index = rows.get(row);
      Line line = lines.get(index);
      Line last = lines.get(rows.get(row - 1));
      boolean parted = index - rows.get(row - 1) > rowGap;
      for (Line between : lines.subList(rows.get(row - 1) + 1, index)) {
        parted |= between.kind != Kind.BLANK;
      }
      if (parted
          || line.text.equals(header)
          || line.newScreen
          || last.text.endsWith("!")
          || ApgcodeCodec.isCode(last.text)) {
        starts.add(index);
      }
    }
    return starts;
  }

  /** The formats that are named by a comment have their other comments below it. */
  private int commentsAbove(int first) {
    int from = first;
    while ((rle || !named) && from > 0 && lines.get(from - 1).kind == Kind.COMMENT) {
      from--;
    }
    return from;
  }

  private @Nullable BigInteger labelAbove(int first) {
    BigInteger label = rle && !named ? BoardText.labelIn(lines.get(first).text) : null;
    for (int index = first - 1; label == null && index >= 0; index--) {
      Line line = lines.get(index);
      if (line.kind == Kind.CELLS || line.kind == Kind.NAMES_FORMAT) {
        break;
      }
      label = BoardText.labelIn(line.text);
    }
    return label;
  }
}
