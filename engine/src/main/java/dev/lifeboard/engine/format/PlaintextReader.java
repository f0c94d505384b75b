package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.text.Ascii;
import java.math.BigInteger;

/** Reads pictures of dots and Os: {@code .cells} files, dblife, and a picture with no comments. */
final class PlaintextReader {
  /** The comments that carry what the format itself has no place for. */
  static final String RULE = "!Rule:";

  static final String POSITION = "!Position:";

  private static final String CELLS = ".Oo*";

  private final LineScanner lines;
  private final PatternFileBuilder draft;

  /** Whether a {@code !} comment came first, after which digits are counts as in dblife. */
  private final boolean commented;

  private boolean dotted;
  private boolean spacedOut = true;
  private int margin = Integer.MAX_VALUE;
  private int y;
  private int rows;
  private boolean hasBlankRow;
  private BigInteger left = BigInteger.ZERO;
  private BigInteger top = BigInteger.ZERO;

  private PlaintextReader(LineScanner lines, PatternFileBuilder draft) {
    this.lines = lines;
    this.draft = draft;
    this.commented = lines.line().startsWith("!");
  }

  /** Reads from the current line. */
  static PatternFile read(LineScanner lines, PatternFileBuilder draft) {
    return new PlaintextReader(lines, draft).file();
  }

  /** Takes a {@code !} line. */
  static void takeComment(PatternFileBuilder draft, String line) {
    if (line.startsWith(RULE)) {
      try {
        draft.setRule(Characters.after(line, RULE.length()));
        return;
      } catch (InputException unknown) {
        draft.refuse(unknown.problem());
      }
    }
    draft.words().take(line.substring(1));
  }

  static boolean looksLikeRow(String line) {
    return Characters.isMostly(line, CELLS, " \t");
  }

  private boolean isRow(String line) {
    return !line.startsWith("!")
        && Characters.isMostly(line, CELLS, commented ? " \t0123456789" : " \t");
  }

  private PatternFile file() {
    survey();
    int first = lines.number();
    int spacing = lines.isDoubleSpaced(line -> line.startsWith("!") || isRow(line)) ? 2 : 1;
    boolean started = false;
    boolean wordy = false;
    do {
      String line = lines.line();
      if ((lines.number() - first) % spacing != 0 && line.isEmpty()) {
        continue;
      }
      if (line.startsWith(POSITION) && PairsCodec.isPair(line.substring(POSITION.length()))) {
        NumberScanner numbers = new NumberScanner(lines, POSITION.length());
        left = numbers.nextBig();
        top = numbers.nextBig();
        continue;
      }
      if (line.startsWith("!")) {
        takeComment(draft, line);
        continue;
      }
      // The dblife line that ends in @! only moves that program's cursor.
      if (!line.isEmpty() && !line.endsWith("@!")) {
        if (isRow(line) || (started && !lines.startsClosingWords(this::isRow))) {
          started = true;
          rows++;
          row(line);
        } else if (started) {
          break;
        } else if (margin == Integer.MAX_VALUE) {
          throw lines.error("format.noPattern");
        } else {
          draft.passOverWords();
          wordy = true;
        }
      }
      hasBlankRow |= y == 1 && line.isEmpty() && isRow(lines.ahead().nextLine());
      y++;
    } while (lines.next());
    Pattern cells = draft.cells();
    if (!started || (wordy && cells.isEmpty())) {
      draft.refuse(Message.of("format.atLine", first, Message.of("format.plaintext.noRows")));
    } else if (!commented && rows == 2 && hasBlankRow) {
      draft.warn(Message.of("format.plaintext.blankRow"));
    }
    return draft.finish(cells.translated(left, top));
  }

  /** What a blank means depends on the whole picture: a dead cell, indentation or spacing. */
  private void survey() {
    LineScanner rows = lines.ahead();
    do {
      String line = rows.line();
      if (isRow(line)) {
        dotted |= line.contains(".");
        margin = Math.min(margin, rows.indent());
        for (int at = 0; spacedOut && at < line.length(); at++) {
          spacedOut = Characters.isBlank(line.charAt(at)) == (at % 2 == 1);
        }
      }
    } while (!(dotted && !spacedOut) && rows.nextFilled());
  }

  private void row(String line) {
    boolean blanksAreCells = !dotted || !(commented || spacedOut);
    int x = dotted ? 0 : lines.indent() - margin;
    int count = -1;
    for (int at = 0; at < line.length() && line.charAt(at) != '!'; at++) {
      char c = line.charAt(at);
      if (CELLS.indexOf(c) >= 0) {
        x = draft.run(x, y, Math.max(1, count), c == '.' ? 0 : 1);
        count = -1;
      } else if (Characters.isBlank(c)) {
        x += blanksAreCells ? 1 : 0;
      } else if (commented && Ascii.isDigit(c) && (c != '0' || count > 0)) {
        count = NumberScanner.withDigit(Math.max(0, count), lines, at);
      } else {
        throw lines.unexpected(at, "format.plaintext.stray");
      }
    }
    if (count >= 0) {
      throw lines.unexpected(line.length() - 1, "format.plaintext.stray");
    }
  }
}
