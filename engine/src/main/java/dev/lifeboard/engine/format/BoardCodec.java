package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import java.math.BigInteger;
import java.util.List;

/** The 0/1 board: a table with a line for each row, which opens as a walled field. */
final class BoardCodec implements Codec {
  /** The empty cells that are written on each side of a pattern from the infinite plane. */
  private static final int MARGIN = 10;

  @Override
  public boolean startsAt(Candidate at) {
    return !at.line().startsWith("!") && startsTable(at) && !CsvCodec.holdsStates(at);
  }

  /** A spreadsheet's {@code #N/A} in the first cell would otherwise take its row with it. */
  @Override
  public boolean startsAtHash(Candidate at) {
    return isFaultyRow(at);
  }

  @Override
  public PatternFile read(Candidate at) {
    PatternFileBuilder draft = at.draftWithTitle();
    if (at.line().startsWith("#")) {
      Message stray = Message.of("format.board.stray", Excerpt.of(new TableRow(at.line()).text(0)));
      draft.refuse(at.fromComments().here(0, stray));
      at.fromComments().nextFilled();
    }
    SymbolRows rows = readRows(at.fromComments(), draft);
    String title = draft.words().name();
    // A row with more slips than digits passes for a title, so one that could be either is named.
    if (Characters.count(title, "01") > 0
        && Characters.count(title, "01OoIl") == rows.width()
        && title.length() == rows.width()) {
      draft.warn(Message.of("format.board.title", Excerpt.of(title)));
    }
    if (PairsCodec.couldBe(at)) {
      draft.warn(Message.of("format.board.orPairs"));
    }
    return draft.finishTable(rows.width(), rows.height());
  }

  /** Reads the table that starts at the current line into the draft. */
  static SymbolRows readRows(LineScanner lines, PatternFileBuilder draft) {
    TableLabels labels = TableLabels.of(lines);
    if (labels.header()) {
      lines.nextFilled();
    }
    SymbolRows rows =
        new SymbolRows(
            "01",
            Topology.MAX_SIDE,
            "format.board.",
            (x, y, digit) -> draft.run(x, y, 1, digit - '0'));
    rows.read(
        lines,
        line ->
            isFooter(line) ? "" : labels.index() ? new TableRow(line).inDigits(1) : inDigits(line),
        draft::warn);
    return rows;
  }

  /** What numpy.savetxt writes under a table. A spreadsheet's #N/A has no blank after its mark. */
  static boolean isFooter(String line) {
    return line.startsWith("# ") && line.length() > 2 && Characters.isLetter(line.charAt(2));
  }

  /** The whole of a finite field, or else the cells with room around them. */
  @Override
  public String write(PatternFile file) {
    Board board = file.board();
    Box box = boxOf(board);
    if (box.height().doubleValue() > Topology.MAX_SIDE) {
      throw Format.BOARD.tooLarge();
    }
    boolean walled = board.topology().kind() == Topology.Kind.WALL && board.topology().isFinite();
    String rule =
        walled
            ? board.rule().toString()
            : new RuleSpec(board.rule(), board.topology()).spellingWithGrid();
    String comment = walled && board.rule().equals(LifeRule.LIFE) ? "" : "#r " + rule + "\n";
    return comment + PictureWriter.write(Format.BOARD, board.cells().cropped(box), box, '0', '1');
  }

  private static Box boxOf(Board board) {
    Box box = board.extent();
    if (box == null || board.topology().isFinite()) {
      return box == null ? Box.of(0, 0, 1, 1) : box;
    }
    double spare = Topology.MAX_SIDE - box.width().max(box.height()).doubleValue();
    BigInteger margin = BigInteger.valueOf(Math.max(0, Math.min(MARGIN, (int) (spare / 2))));
    return box.translated(margin.negate(), margin.negate())
        .union(box.translated(margin, margin))
        .spanning(board.topology());
  }

  @Override
  public List<Message> changes(Board board) {
    return Losses.ofStatesPhaseAndPlace(board, board.topology().isFinite());
  }

  @Override
  public List<Message> losses(PatternFile file) {
    Board board = file.board();
    return Losses.of(file, !board.cells().isEmpty() && !board.topology().isFinite(), false);
  }

  /** Whether a table starts here, with its labels or its first row. */
  static boolean startsTable(Candidate at) {
    if (looksLikeRow(inDigits(at.line()))) {
      return at.next().isEmpty() || at.adjacent() || looksLikeRow(inDigits(at.next()));
    }
    return TableLabels.isHeader(new TableRow(at.line()), new TableRow(at.next()))
        || isFaultyRow(at);
  }

  /** Whether this line has the shape of the row under it, and a missing value in its first cell. */
  private static boolean isFaultyRow(Candidate at) {
    TableRow fields = new TableRow(at.line());
    return TableLabels.isMissingValue(fields.text(0))
        && fields.count() > 1
        && (fields.isDelimited()
            || TableRow.state(fields.text(1)) >= 0
            || TableLabels.isMissingValue(fields.text(1)))
        && fields.count() == new TableRow(at.next()).count()
        && looksLikeRow(inDigits(at.next()));
  }

  /** Whether a line in digits is a row, if perhaps a mistyped one, rather than a title. */
  static boolean looksLikeRow(String line) {
    return SymbolRows.looksLikeRow(line, "01");
  }

  static boolean isRow(String line) {
    String digits = inDigits(line);
    return Characters.count(digits, "01") > 0
        && Characters.count(digits, "01" + SymbolRows.FILLERS) == digits.length();
  }

  private static String inDigits(String line) {
    boolean plain = Characters.count(line, "01, ") == line.length();
    return plain ? line : new TableRow(line).inDigits(0);
  }
}
