package dev.lifeboard.engine.format;

import dev.lifeboard.engine.format.Tokenizer.Kind;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds an array of rows in JSON or source code, and spells it as a table with a line for each row.
 */
final class ArrayLiteral {
  /** How many lines may hold only opening brackets before the first row. */
  private static final int LEADING_LINES = 3;

  private final Tokenizer tokens;
  private final StringBuilder table = new StringBuilder();
  private final List<Integer> rowLines = new ArrayList<>();
  private int depth;
  private boolean nested;

  /** The words of the innermost brackets last passed, and where rows would break among them. */
  private final List<String> words = new ArrayList<>();

  private final List<Integer> wordLines = new ArrayList<>();
  private final BitSet afterSemicolon = new BitSet();
  private int strings;
  private boolean closed;

  ArrayLiteral(LineScanner lines) {
    tokens = new Tokenizer(lines);
  }

  /** Reads the first row, if an array starts on the current line. */
  boolean findFirstRow() {
    int firstLine = tokens.line();
    boolean assigned = true;
    tokens.next();
    while (tokens.kind() != Kind.END
        && (tokens.line() == firstLine
            || (depth > 0 && tokens.line() <= firstLine + LEADING_LINES))) {
      if (tokens.kind() != Kind.OPEN) {
        depth = Math.max(0, depth - (tokens.kind() == Kind.CLOSE ? 1 : 0));
        assigned = tokens.kind() == Kind.WORD && tokens.text().endsWith("=");
        tokens.next();
      } else if (readGroup() && looksLikeCells() && (depth > 0 || assigned || isWholeTable())) {
        return true;
      }
    }
    return false;
  }

  /**
   * Reads on from the first row, and says whether the array was closed.
   *
   * @throws InputException at something between the rows that may stand for cells
   */
  boolean readRows() {
    boolean whole = isWholeTable();
    addGroup(whole);
    nested = depth > 0;
    while (!whole && closed) {
      Kind kind = tokens.kind();
      if (kind == Kind.END
          || kind == Kind.CLOSE
          || (!nested && (kind == Kind.WORD || kind == Kind.STRING))) {
        return !nested || kind == Kind.CLOSE;
      }
      if (kind == Kind.OPEN) {
        if (readGroup() && (!words.isEmpty() || !closed)) {
          addGroup(false);
        }
      } else if (kind == Kind.STRING
          || (kind == Kind.WORD && !Characters.isLetter(tokens.text().charAt(0)))) {
        throw new InputException(
            "format.atLine",
            tokens.line(),
            Message.of("format.array.stray", Excerpt.of(tokens.text())));
      } else {
        tokens.next();
      }
    }
    return closed;
  }

  /** The line of a further row of cells after the array, or 0. */
  int findMore() {
    while (tokens.kind() != Kind.END) {
      if (tokens.kind() != Kind.OPEN) {
        tokens.next();
      } else if (readGroup() && looksLikeCells()) {
        return wordLines.get(0);
      }
    }
    return 0;
  }

  boolean isNested() {
    return nested;
  }

  String table() {
    return table.toString();
  }

  int rows() {
    return rowLines.size();
  }

  /** The line of the text on which a row, counted from 1, starts. */
  int lineOf(int row) {
    return rowLines.get(Math.min(row, rows()) - 1);
  }

  /** Reads from an opening bracket, and says whether there was no other inside it. */
  private boolean readGroup() {
    words.clear();
    wordLines.clear();
    afterSemicolon.clear();
    strings = 0;
    for (Kind before = Kind.OPEN; ; before = tokens.kind()) {
      Kind kind = tokens.next();
      if (kind == Kind.OPEN) {
        depth++;
        return false;
      }
      if (kind == Kind.CLOSE || kind == Kind.END) {
        closed = kind == Kind.CLOSE;
        tokens.next();
        return true;
      }
      if (kind == Kind.WORD || kind == Kind.STRING) {
        afterSemicolon.set(words.size(), before == Kind.SEMICOLON);
        strings +=
            kind == Kind.STRING && tokens.text().length() > 1 && TableRow.state(tokens.text()) < 0
                ? 1
                : 0;
        words.add(tokens.text());
        wordLines.add(tokens.line());
      }
    }
  }

  private boolean looksLikeCells() {
    if (isStrings()) {
      LineScanner rows = new LineScanner(String.join("\n", words), ReadOptions.DEFAULT);
      return rows.nextFilled()
          && (BoardCodec.isRow(rows.line()) || TwoSymbols.at(Candidate.first(rows)) != null);
    }
    int cells = 0;
    for (String word : words) {
      boolean symbol =
          word.length() == 1 && (!Characters.isLetter(word.charAt(0)) || "XxOo".contains(word));
      cells +=
          symbol || TableRow.state(word) >= 0 || TableRow.integer(word) != TableRow.NONE ? 1 : 0;
    }
    return words.size() > 1 && 2 * cells >= words.size();
  }

  private boolean isStrings() {
    return strings > 1 && strings == words.size();
  }

  /**
   * Whether one pair of brackets holds all the rows: as strings, or parted by semicolons or lines.
   */
  private boolean isWholeTable() {
    boolean inLines =
        words.size() > 3
            && wordLines.get(0).equals(wordLines.get(1))
            && !wordLines.get(0).equals(wordLines.get(words.size() - 1));
    boolean last = tokens.kind() != Kind.COMMA && tokens.kind() != Kind.OPEN;
    return isStrings() || !afterSemicolon.isEmpty() || (inLines && last);
  }

  private void addGroup(boolean whole) {
    for (int at = 0; at < words.size(); at++) {
      boolean newLine =
          at > 0 && afterSemicolon.isEmpty() && !wordLines.get(at).equals(wordLines.get(at - 1));
      if (at == 0 || (whole && (isStrings() || afterSemicolon.get(at) || newLine))) {
        table.append(rowLines.isEmpty() ? "" : "\n");
        rowLines.add(wordLines.get(at));
      } else {
        table.append(',');
      }
      table.append(words.get(at));
    }
  }
}
