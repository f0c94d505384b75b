package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.split.SplitPoint;
import java.util.List;

/** A JSON matrix, or an array pasted from a program, of cells or of coordinates. */
final class ArrayCodec implements Codec {
  @Override
  public boolean startsAt(Candidate at) {
    return !at.line().startsWith("!") && Tokenizer.hasBracket(at.line()) && opensArray(at);
  }

  @SplitPoint(SplitPoint.RARE)
  private static boolean opensArray(Candidate at) {
    ArrayLiteral array = new ArrayLiteral(at.ahead());
    if (!array.findFirstRow()) {
      return false;
    }
    // One short list of numbers is more likely a place or a size.
    return !array.readRows()
        || array.rows() > 1
        || (BoardCodec.isRow(array.table()) && new TableRow(array.table()).count() > 2);
  }

  @Override
  public PatternFile read(Candidate at) {
    PatternFileBuilder draft = at.draftWithComments();
    ArrayLiteral array = new ArrayLiteral(at.fromComments());
    array.findFirstRow();
    if (!array.readRows()) {
      draft.refuseAsCutOff("format.cutOff.array");
    }
    if (array.rows() == 1 && !array.isNested()) {
      draft.refuse(Message.of("format.atLine", array.lineOf(1), Message.of("format.array.flat")));
    }
    PatternFile table = readTable(array, at.lines().options());
    table.warnings().forEach(draft::warn);
    int more = array.findMore();
    if (more > 0) {
      draft.warn(Message.of("format.more", more));
    }
    if (!draft.ruleText().contains(":")) {
      draft.setTopology(table.board().topology());
    }
    for (LineScanner lines = new LineScanner(at.lines().text(), ReadOptions.DEFAULT);
        lines.nextFilled(); ) {
      if (lines.line().contains("\"rule\"")) {
        draft.warn(lines.here(Message.of("format.array.rule", draft.rule())));
        break;
      }
    }
    return draft.finish(table.board().cells());
  }

  private static PatternFile readTable(ArrayLiteral array, ReadOptions options) {
    LineScanner rows = new LineScanner(array.table(), options);
    rows.next();
    Candidate first = Candidate.first(rows);
    Format format =
        Format.PAIRS.codec.startsAt(first)
            ? Format.PAIRS
            : TwoSymbols.at(first) != null ? Format.PICTURE : Format.BOARD;
    try {
      return format.codec.read(first);
    } catch (InputException refusal) {
      // Its place is in the table that was made here, which nobody has seen.
      List<Object> values = refusal.problem().values();
      if (refusal.problem().key().startsWith("format.at") && values.get(0) instanceof Integer row) {
        throw new InputException(
            "format.atRow", array.lineOf(row), row, values.get(values.size() - 1));
      }
      throw refusal;
    }
  }
}
