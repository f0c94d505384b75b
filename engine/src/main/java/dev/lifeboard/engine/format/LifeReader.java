package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.text.Ascii;

/** Reads Life 1.05, Life 1.06 and plain Xlife files: blocks of rows, and lists of coordinates. */
final class LifeReader {
  private final LineScanner lines;
  private final PatternFileBuilder draft;
  private int left;
  private int y;

  private LifeReader(LineScanner lines) {
    this.lines = lines;
    this.draft = new PatternFileBuilder(lines);
  }

  static PatternFile read(LineScanner lines) {
    return new LifeReader(lines).file();
  }

  private static boolean looksLikeCoordinates(String line) {
    return Characters.count(line, "0123456789+-−, \t") == line.length()
        && Characters.count(line, "0123456789") > 0;
  }

  static boolean isCells(String line) {
    return looksLikeCoordinates(line) || PlaintextReader.looksLikeRow(line);
  }

  private PatternFile file() {
    while (lines.nextFilled()) {
      String line = lines.line();
      char first = line.charAt(0);
      if (first == '#') {
        directive(line);
      } else if (!isCells(line) && lines.startsClosingWords(LifeReader::isCells)) {
        break;
      } else if (Ascii.isDigit(first) || "+-−".indexOf(first) >= 0) {
        NumberScanner numbers = new NumberScanner(lines, 0);
        draft.run(numbers.next(), numbers.next(), 1, 1);
        numbers.end();
      } else if (isCells(line) || first == '.' || first == '*') {
        row(line);
      } else {
        draft.passOverWords();
      }
    }
    return draft.finish(draft.cells());
  }

  private void directive(String line) {
    char tag = line.length() > 1 ? line.charAt(1) : ' ';
    String value = line.length() > 1 ? Characters.after(line, 2) : "";
    boolean alone = Characters.skipWord(line, 0) == 2;
    if (tag == 'P' && (alone || looksLikeCoordinates(value))) {
      NumberScanner numbers = new NumberScanner(lines, 2);
      left = value.isEmpty() ? 0 : numbers.next();
      y = value.isEmpty() ? 0 : numbers.next();
    } else if (tag == 'N' && alone) {
      draft.setRule("B3/S23");
    } else if ((tag == 'R' || tag == 'r') && (alone || value.contains("/"))) {
      // In Xlife a bare #R opens a list of coordinates.
      if (!value.isEmpty()) {
        draft.setRule(value);
      }
    } else if (alone && "IBU".indexOf(tag) >= 0) {
      throw lines.error("format.life.xlife", Excerpt.of(line));
    } else if (!Characters.has(line, 0, "#life") && !line.equals("#A")) {
      draft.words().takeTagged(line);
    }
  }

  private void row(String line) {
    int x = left;
    for (int at = 0; at < line.length(); at++) {
      if (".*Oo".indexOf(line.charAt(at)) < 0) {
        throw lines.unexpected(at, "format.life.stray");
      }
      x = draft.run(x, y, 1, line.charAt(at) == '.' ? 0 : 1);
    }
    y = draft.step(y, 1);
  }
}
