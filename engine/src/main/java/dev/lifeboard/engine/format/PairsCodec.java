package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.Ascii;

/** A list of coordinates, a pair on each line, perhaps under a count or a header such as x,y. */
final class PairsCodec implements Codec {
  /** With only 0 and 1 for coordinates, there are no more different pairs than this. */
  private static final int SMALL_PAIRS = 4;

  @Override
  public boolean startsAt(Candidate at) {
    if (LifeCodec.isXlife(at) || CsvCodec.isNarrow(at)) {
      return false;
    }
    TableRow top = new TableRow(at.line());
    if (columnOfX(top) >= 0) {
      TableRow next = new TableRow(at.next());
      return next.count() >= top.count() && next.integer(0) != TableRow.NONE;
    }
    if (!isPair(at.next())
        || !Characters.isMostly(at.line(), "0123456789", SymbolRows.FILLERS + "-+.e")) {
      return false;
    }
    LineScanner rest = at.ahead();
    int pairs = 0;
    boolean beyondOne = isPair(at.line()) && !isSmall(top);
    while (!beyondOne && isPair(rest.nextLine())) {
      beyondOne = !isSmall(new TableRow(rest.line()));
      pairs++;
    }
    return beyondOne || (top.count() == 1 && top.integer(0) == pairs && pairs <= SMALL_PAIRS);
  }

  @Override
  public PatternFile read(Candidate at) {
    PatternFileBuilder draft = at.draftWithTitle();
    LineScanner lines = at.fromComments();
    TableRow top = new TableRow(at.line());
    int xColumn = columnOfX(top);
    int stated = top.count() == 1 ? top.integer(0) : TableRow.NONE;
    if (xColumn >= 0 && at.next().isEmpty()) {
      return draft.finish(draft.cells());
    }
    if (xColumn >= 0 || stated != TableRow.NONE) {
      lines.nextFilled();
    }
    int width = xColumn < 0 ? 2 : Math.max(2, new TableRow(lines.line()).count());
    int pairs = 0;
    do {
      TableRow pair = new TableRow(lines.line());
      if (pair.count() == 0 || lines.line().startsWith("#")) {
        continue;
      }
      int x = pair.integer(width - (xColumn == 1 ? 1 : 2));
      int y = pair.integer(width - (xColumn == 1 ? 2 : 1));
      if (pair.count() == width && width <= 3 && x != TableRow.NONE && y != TableRow.NONE) {
        draft.run(x, y, 1, 1);
        pairs++;
      } else if (pair.integer(0) == TableRow.NONE && lines.startsClosingWords(PairsCodec::isPair)) {
        break;
      } else {
        throw lines.error("format.pairs.line", Excerpt.of(lines.line()));
      }
    } while (lines.nextFilled());
    if (stated != TableRow.NONE && stated != pairs) {
      draft.refuse(
          Message.of(
              "format.atLine", at.number(), Message.of("format.pairs.count", stated, pairs)));
    }
    return draft.finish(draft.cells());
  }

  static boolean isPair(String line) {
    TableRow fields = new TableRow(line);
    return fields.count() == 2
        && fields.integer(0) != TableRow.NONE
        && fields.integer(1) != TableRow.NONE;
  }

  /** Whether a table of 0s and 1s could as well be the coordinates of three or four cells. */
  static boolean couldBe(Candidate at) {
    LineScanner rows = at.ahead();
    int seen = 0;
    for (String line = rows.line(); isPair(line); line = rows.nextLine()) {
      TableRow pair = new TableRow(line);
      int bit = 1 << (2 * pair.integer(0) + pair.integer(1));
      if ((seen & bit) != 0) {
        return false;
      }
      seen |= bit;
    }
    return Integer.bitCount(seen) > 2;
  }

  private static boolean isSmall(TableRow pair) {
    return (pair.integer(0) | pair.integer(1)) >>> 1 == 0;
  }

  /** Which of a header's two coordinates is x, or -1 if it is no such header. */
  static int columnOfX(TableRow header) {
    int first = header.count() == 3 && header.text(0).isEmpty() ? 1 : 0;
    if (header.count() != first + 2) {
      return -1;
    }
    return switch (Ascii.lowerCase(header.text(first) + " " + header.text(first + 1))) {
      case "x y", "col row", "column row", "columna fila" -> 0;
      case "y x", "row col", "row column", "r c", "i j", "fila columna" -> 1;
      default -> -1;
    };
  }
}
