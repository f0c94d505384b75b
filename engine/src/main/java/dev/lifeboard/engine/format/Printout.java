package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Pattern;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the boards that a program printed one after another. What they are drawn in is decided for
 * all at once, as a single board may have too few cells to tell.
 */
public final class Printout {
  /** The messages whose first value is the number of a line. */
  private static final List<String> PLACED =
      List.of("format.atLine", "format.atColumn", "format.atRow", "format.more");

  private final ReadOptions options;
  private final List<PrintedBoard> boards = new ArrayList<>();
  private @Nullable TwoSymbols symbols;
  private boolean coordinates;

  private Printout(ReadOptions options) {
    this.options = options;
  }

  /**
   * Every board of a text in any {@link Format}, in order.
   *
   * @throws InputException if there is none, or one has a fault
   */
  public static List<PrintedBoard> read(String text, ReadOptions options) {
    Printout printout = new Printout(options);
    if (text.startsWith(NpyCodec.MAGIC)) {
      printout.readArrays(text);
    } else {
      printout.readText(Decorations.remove(text));
    }
    return printout.boards;
  }

  private void readArrays(String text) {
    for (NpyArray array = new NpyArray(text, 0); array != null; array = array.next()) {
      for (int index = 0; index < array.boards() && !array.endsBefore(index); index++) {
        boards.add(new PrintedBoard(array.board(index, options), 0, null, false, false));
      }
    }
  }

  private void readText(String text) {
    LineSplitter lines = new LineSplitter(text);
    List<BoardText> arrays = lines.namesFormat() ? List.of() : BracketSplitter.split(text);
    List<BoardText> texts = new ArrayList<>(arrays.isEmpty() ? lines.split() : arrays);
    if (texts.isEmpty()) {
      throw new InputException(text.isBlank() ? "format.empty" : "format.noPattern");
    }
    if (!lines.namesFormat()) {
      texts.replaceAll(this::withoutBrackets);
      symbols = symbolsOf(texts);
      Candidate first = Candidate.first(texts.get(0).cells(options));
      coordinates =
          symbols == null
              && !Format.PBM.codec.startsAt(first)
              && Format.PAIRS.codec.startsAt(first);
    }
    texts.forEach(this::add);
  }

  private BoardText withoutBrackets(BoardText board) {
    LineScanner cells = board.cells(options);
    ArrayLiteral array = new ArrayLiteral(cells);
    try {
      if (!Tokenizer.hasBracket(cells.line()) || !array.findFirstRow()) {
        return board;
      }
      if (!array.readRows()) {
        throw new InputException(PatternReader.CUT_OFF, Message.of("format.cutOff.array"));
      }
    } catch (InputException refusal) {
      throw new InputException(placed(refusal.problem(), board));
    }
    return board.withText(array.table());
  }

  /** Null unless the boards are pictures with no format of their own. */
  private @Nullable TwoSymbols symbolsOf(List<BoardText> texts) {
    StringBuilder rows = new StringBuilder();
    for (BoardText board : texts) {
      LineScanner lines = board.cells(options);
      do {
        rows.append(lines.line()).append('\n');
      } while (lines.nextFilled());
    }
    LineScanner all = new LineScanner(rows.toString(), options);
    TwoSymbols found = all.nextFilled() ? TwoSymbols.at(Candidate.first(all)) : null;
    return found == null
            || found.blankIsDead()
            || (Character.isDigit(found.dead()) && Character.isDigit(found.alive()))
            || texts.get(0).text().contains("!")
        ? null
        : found;
  }

  private void add(BoardText board) {
    PatternFile file;
    try {
      file = fileOf(board);
    } catch (InputException refusal) {
      throw new InputException(placed(refusal.problem(), board));
    }
    List<Message> warnings = new ArrayList<>(file.warnings());
    warnings.replaceAll(warning -> placed(warning, board));
    String text = board.text();
    // RLE without a position, plaintext, an apgcode and a table on the plane say only the shape.
    boolean shapeOnly =
        !text.contains("Pos=") && (Characters.count(text, "!_") > 0 || text.contains(":T0,0"));
    boards.add(
        new PrintedBoard(
            new PatternFile(file.board(), "", "", List.of(), warnings),
            board.line() + board.comments(),
            board.label(),
            symbols != null,
            !shapeOnly));
  }

  private PatternFile fileOf(BoardText board) {
    LineScanner cells = board.cells(options);
    if (!boards.isEmpty() && (cells.line().isEmpty() || cells.line().equals("!"))) {
      return PatternFile.of(boards.get(0).file().board().withCells(Pattern.EMPTY));
    }
    if (symbols == null && !coordinates) {
      return PatternReader.read(board.text(), options);
    }
    LineScanner comments = new LineScanner(board.text(), options);
    Candidate at = Candidate.of(cells, comments, "", "", "");
    if (symbols == null) {
      return Format.PAIRS.codec.read(at);
    }
    PatternFileBuilder draft = at.draftWithComments();
    SymbolRows rows = PictureCodec.readRows(symbols, comments, draft);
    return draft.finishTable(rows.width(), rows.height());
  }

  /** A message about a line of one board, with that line's number in the whole text. */
  private static Message placed(Message message, BoardText board) {
    if (!PLACED.contains(message.key())) {
      return message;
    }
    List<Object> values = new ArrayList<>(message.values());
    values.set(0, (Integer) values.get(0) + board.line() - 1);
    return new Message(message.key(), values);
  }
}
