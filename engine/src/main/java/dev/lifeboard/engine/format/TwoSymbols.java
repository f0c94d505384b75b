package dev.lifeboard.engine.format;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The symbols in which a picture is drawn, as code points.
 *
 * @param dead a blank, if the picture has only one symbol
 * @param plain whether custom says which of the two is alive
 * @param allHash whether every row starts with {@code #}, as comments do
 */
record TwoSymbols(int dead, int alive, boolean plain, boolean allHash) {
  /** The symbols that stand for a dead cell, the likeliest first. */
  private static final String DEAD = ".·_-░□○◦0";

  /** Those that do so only by a guess: blank, false, no and dead. */
  private static final String PERHAPS_DEAD = "bFfNnDd⬜";

  /** The symbols in ASCII that are taken for live cells with nothing but blanks between them. */
  private static final String ALIVE_ALONE = "Xx#@1+";

  /** These mark comments, quotations, code blocks and the ends of rows in RLE. */
  private static final String RESERVED = "!>`~$[]{}()";

  private static final int SURVEYED_ROWS = 64;

  /** The symbols of the picture that starts at this line, or null if none does. */
  static @Nullable TwoSymbols at(Candidate at) {
    List<Integer> first = symbolsIn(at.line());
    boolean tag =
        at.line().length() == 2
            && at.line().startsWith("#")
            && Characters.isLetter(at.line().charAt(1));
    // A line like the one before it was surveyed with that one.
    if (first.size() > 3 || tag || (first.size() == 1 && first.equals(symbolsIn(at.previous())))) {
      return null;
    }
    Survey survey = new Survey(at.ahead());
    int commonest = survey.commonest(-1);
    int other = survey.commonest(commonest);
    if (survey.crowded
        || survey.hasBothDigits()
        || !isMostly(at.line(), commonest, other)
        || isIn(RESERVED, commonest)
        || isIn(RESERVED, other)) {
      return null;
    }
    boolean several = survey.rows > 1 && isMostly(at.next(), commonest, other);
    if (other < 0) {
      boolean alive = isIn(ALIVE_ALONE, commonest) || (commonest > 0x2500 && rank(commonest) < 0);
      boolean ones = commonest == '1' && survey.alike;
      if (isIn(DEAD, commonest) && commonest != '0') {
        return new TwoSymbols(commonest, -1, true, false);
      }
      return alive && !ones && (several || at.isAlone())
          ? new TwoSymbols(' ', commonest, true, survey.allHash)
          : null;
    }
    boolean otherIsDead =
        rank(other) >= 0 && (rank(commonest) < 0 || rank(other) < rank(commonest));
    int dead = otherIsDead ? other : commonest;
    int alive = otherIsDead ? commonest : other;
    boolean plain = isIn(DEAD, dead) && !isIn(DEAD, alive);
    boolean evident =
        plain
            ? several || at.isAlone()
            : several
                && at.line().length() > 2
                && Math.abs(at.line().length() - at.next().length()) * 2 <= at.line().length();
    return evident ? new TwoSymbols(dead, alive, plain, survey.allHash) : null;
  }

  boolean blankIsDead() {
    return dead == ' ';
  }

  /** False for a picture of dead cells alone. */
  boolean hasAlive() {
    return alive >= 0;
  }

  TwoSymbols swapped() {
    return new TwoSymbols(alive, dead, true, allHash);
  }

  /** Separators, and the selector that asks for a symbol in colour. */
  static boolean isFiller(int symbol) {
    return symbol == 0xFE0F
        || isIn(SymbolRows.FILLERS, symbol)
        || (symbol <= 0xFFFF && Characters.isBlank((char) symbol));
  }

  private static int rank(int symbol) {
    return symbol > 0xFFFF ? -1 : (DEAD + PERHAPS_DEAD).indexOf(symbol);
  }

  private static boolean isIn(String symbols, int symbol) {
    return symbol >= 0 && symbol <= 0xFFFF && symbols.indexOf(symbol) >= 0;
  }

  /** The different symbols of a line, but no more than four. */
  static List<Integer> symbolsIn(String line) {
    List<Integer> symbols = new ArrayList<>();
    for (int at = 0;
        at < line.length() && symbols.size() < 4;
        at = line.offsetByCodePoints(at, 1)) {
      int symbol = line.codePointAt(at);
      if (!isFiller(symbol) && !symbols.contains(symbol)) {
        symbols.add(symbol);
      }
    }
    return symbols;
  }

  private static boolean isMostly(String line, int one, int other) {
    int balance = 0;
    for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
      int symbol = line.codePointAt(at);
      balance += symbol == one || symbol == other ? 1 : isFiller(symbol) ? 0 : -1;
    }
    return balance > 0;
  }

  /** Counts the symbols of the first rows, going on further only while they are all one. */
  private static final class Survey {
    private final List<Integer> symbols = new ArrayList<>();
    private final int[] counts = new int[3 * SURVEYED_ROWS + 3];
    int rows;
    boolean allHash = true;

    /** Whether every row is the same, to its indentation. */
    boolean alike = true;

    /** Whether separators part words, such as "-1" or "0.0", and not single symbols. */
    boolean crowded;

    Survey(LineScanner lines) {
      String first = lines.line();
      int indent = lines.indent();
      boolean spaced = false;
      boolean joined = false;
      int mixedRows = 0;
      do {
        String line = lines.line();
        if (symbolsIn(line).size() > 3
            || (symbols.size() > 1 && !isMostly(line, commonest(-1), commonest(commonest(-1))))) {
          break;
        }
        count(line);
        TableRow fields = new TableRow(line);
        spaced |= fields.count() > 1;
        for (int index = 0; index < fields.count() && fields.count() > 1; index++) {
          String field = fields.text(index).replace("\uFE0F", "");
          joined |= field.codePointCount(0, field.length()) > 1;
        }
        rows++;
        allHash &= line.startsWith("#");
        alike &= line.equals(first) && lines.indent() == indent;
        mixedRows += symbols.size() > 1 ? 1 : 0;
      } while (mixedRows < SURVEYED_ROWS && lines.nextFilled());
      crowded = spaced && joined && symbols.size() > 1;
    }

    private void count(String line) {
      for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
        int symbol = line.codePointAt(at);
        if (!isFiller(symbol)) {
          if (!symbols.contains(symbol)) {
            symbols.add(symbol);
          }
          counts[symbols.indexOf(symbol)]++;
        }
      }
    }

    /** A table of 0s and 1s has a reader of its own, which also names its slips. */
    boolean hasBothDigits() {
      return symbols.contains((int) '0') && symbols.contains((int) '1');
    }

    /** The commonest symbol but one, or -1. */
    int commonest(int except) {
      int best = -1;
      for (int index = 0; index < symbols.size(); index++) {
        if (symbols.get(index) != except && (best < 0 || counts[index] > counts[best])) {
          best = index;
        }
      }
      return best < 0 ? -1 : symbols.get(best);
    }
  }
}
