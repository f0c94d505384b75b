package dev.lifeboard.engine.format;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Topology;
import java.util.function.Predicate;

/** A picture in any two symbols, or in one symbol with blanks for the dead cells. */
final class PictureCodec implements Codec {
  @Override
  public boolean startsAt(Candidate at) {
    TwoSymbols symbols = LifeCodec.isXlife(at) ? null : TwoSymbols.at(at);
    if (symbols == null || !symbols.hasAlive() || CsvCodec.holdsStates(at)) {
      return false;
    }
    boolean plaintext = symbols.dead() == '.' && "Oo*".indexOf(symbols.alive()) >= 0;
    return !plaintext || new TableRow(at.line()).isDelimited();
  }

  @Override
  public boolean startsAtHash(Candidate at) {
    TwoSymbols symbols = TwoSymbols.at(at);
    return symbols != null
        && !symbols.allHash()
        && (symbols.alive() == '#' || symbols.dead() == '#');
  }

  @Override
  public PatternFile read(Candidate at) {
    TwoSymbols symbols = requireNonNull(TwoSymbols.at(at));
    PatternFileBuilder draft = at.draftWithTitle();
    if (symbols.blankIsDead()) {
      readAmongBlanks(symbols.alive(), at.fromComments(), draft);
    } else {
      readRows(symbols, at.fromComments(), draft);
    }
    return draft.finish(draft.cells());
  }

  /** Reads the rectangle of two symbols that starts at the current line into the draft. */
  static SymbolRows readRows(TwoSymbols found, LineScanner lines, PatternFileBuilder draft) {
    TwoSymbols symbols = lines.options().swapped() && found.hasAlive() ? found.swapped() : found;
    if (!symbols.plain()) {
      draft.warn(
          Message.of(PatternReader.GUESSED_SYMBOL, shown(symbols.alive()), shown(symbols.dead())));
    }
    int width = trimmedWidth(symbols, lines.ahead());
    SymbolRows rows =
        new SymbolRows(
            "01",
            Topology.MAX_SIDE,
            "format.picture.",
            (x, y, digit) -> draft.run(x, y, 1, digit - '0'));
    rows.read(lines, line -> padded(inDigits(symbols, line), width), draft::warn);
    return rows;
  }

  private static String shown(int symbol) {
    return Excerpt.of(new StringBuilder().appendCodePoint(symbol).toString());
  }

  private static String inDigits(TwoSymbols symbols, String line) {
    char[] letters = line.toCharArray();
    for (int at = 0; at < letters.length; at++) {
      int symbol = line.codePointAt(at);
      if (symbol == symbols.alive() || symbol == symbols.dead()) {
        letters[at] = symbol == symbols.alive() ? '1' : '0';
      } else if (symbol == 0xFE0F || Character.isLowSurrogate(letters[at])) {
        letters[at] = ' ';
      } else if (symbol == '0' || symbol == '1') {
        letters[at] = '?';
      }
    }
    return new String(letters);
  }

  /** The widest row, if rows leave off the dead cells at their ends; otherwise 0. */
  private static int trimmedWidth(TwoSymbols symbols, LineScanner lines) {
    int width = 0;
    do {
      String row = inDigits(symbols, lines.line());
      if (!BoardCodec.isRow(row)) {
        break;
      }
      if (!row.endsWith("1") && row.length() > 1) {
        return 0;
      }
      width = Math.max(width, Characters.count(row, "01"));
    } while (lines.nextFilled());
    return width;
  }

  private static String padded(String row, int width) {
    int missing = width - Characters.count(row, "01");
    return missing > 0 && BoardCodec.isRow(row) && !new TableRow(row).isDelimited()
        ? row + "0".repeat(missing)
        : row;
  }

  /** In a spreadsheet's text the empty fields are the dead cells, and elsewhere the blanks. */
  private static void readAmongBlanks(int alive, LineScanner lines, PatternFileBuilder draft) {
    TwoSymbols symbols = new TwoSymbols(' ', alive, true, false);
    Predicate<String> isRow =
        line -> BoardCodec.looksLikeRow(inDigits(symbols, line).replace('0', ' '));
    int spacing = lines.isDoubleSpaced(isRow) ? 2 : 1;
    int top = lines.number();
    int margin = lines.indent();
    for (LineScanner rows = lines.ahead(); rows.nextFilled() && isRow.test(rows.line()); ) {
      margin = Math.min(margin, rows.indent());
    }
    do {
      String line = lines.line();
      if (!isRow.test(line) && lines.startsClosingWords(isRow)) {
        break;
      }
      char delimiter = TableRow.delimiterOf(line);
      int x = Characters.count(line, ",;") > 0 ? 0 : lines.indent() - margin;
      for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
        int symbol = line.codePointAt(at);
        if (symbol == alive) {
          draft.run(x, (lines.number() - top) / spacing, 1, 1);
        } else if (!TwoSymbols.isFiller(symbol)) {
          throw lines.unexpected(at, "format.picture.stray");
        }
        x += (delimiter == TableRow.BLANK ? symbol != 0xFE0F : symbol == delimiter) ? 1 : 0;
      }
    } while (lines.nextFilled());
  }
}
