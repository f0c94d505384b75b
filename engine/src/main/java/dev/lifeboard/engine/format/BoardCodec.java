package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import java.util.List;

/** The 0/1 board: a walled field with a line for each row and a digit for each cell. */
final class BoardCodec implements Codec {
  @Override
  public boolean startsAt(Candidate at) {
    return !at.line().startsWith("!")
        && looksLikeRow(at.line())
        && (at.next().isEmpty() || at.adjacent() || looksLikeRow(at.next()));
  }

  @Override
  public PatternFile read(Candidate at) {
    Draft draft = at.draftWithComments();
    if (!at.title().isEmpty()) {
      draft.words().setName(at.title());
    }
    SymbolRows rows =
        new SymbolRows(
            "01",
            Topology.MAX_SIDE,
            "format.board.",
            (x, y, digit) -> draft.run(x, y, 1, digit - '0'));
    rows.read(at.fromComments());
    String title = draft.words().name();
    // A row with more slips than digits passes for a title, so one that could be either is named.
    if (Text.count(title, "01") > 0
        && Text.count(title, "01OoIl") == rows.width()
        && title.length() == rows.width()) {
      draft.warn(Message.of("format.board.title", Excerpt.of(title)));
    }
    Topology field = Topology.wall(rows.width(), rows.height());
    if (!draft.topology().isFinite()) {
      draft.setTopology(field);
    }
    return draft.finish(draft.cells().translated(field.left(), field.top()));
  }

  /** The whole of a finite field, or else the box around the cells. */
  @Override
  public String write(PatternFile file) {
    Box box = file.board().extent();
    if (box == null) {
      return "0\n";
    }
    if (box.height().doubleValue() > Topology.MAX_SIDE) {
      throw Format.BOARD.tooLarge();
    }
    return PictureWriter.write(Format.BOARD, file.board().cells().cropped(box), box, '0', '1');
  }

  @Override
  public List<Message> losses(PatternFile file) {
    Board board = file.board();
    boolean moves = !board.cells().isEmpty() && !board.topology().isFinite();
    List<Message> losses = Losses.ofBareCells(board, true, moves);
    if (file.hasWords()) {
      losses.add(Message.of("format.loses.words"));
    }
    return losses;
  }

  /** Whether a line is a row, if perhaps a mistyped one, rather than a title. */
  private static boolean looksLikeRow(String line) {
    return SymbolRows.looksLikeRow(line, "01");
  }

  static boolean isRow(String line) {
    return Text.count(line, "01") > 0
        && Text.count(line, "01" + SymbolRows.FILLERS) == line.length();
  }
}
