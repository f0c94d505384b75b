package dev.lifeboard.engine.match3;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.text.Split;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A grid that a person wrote, in their own symbols: a digit or a capital letter for each tile. The
 * kinds of tile are numbered in the order of their symbols, unless those are the initials of
 * colours.
 */
public final class OwnGrid {
  /** On a smaller grid there is often no way to play. */
  public static final int SMALLEST_SIZE = 4;

  private static final String DIGITS = "0123456789";
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** The initials of colours, in the order of the tiles that have them. */
  private static final String COLOURS = "RGYBVPO";

  private static final String BETWEEN_TILES = "\u00A0\uFEFF,;|'\"()[{";
  private static final String AFTER_ROWS = "\r\n]}";

  private final List<String> rows;

  /** The symbols that occur, in order. */
  private final String used;

  private OwnGrid(List<String> rows) {
    this.rows = rows;
    used = among(DIGITS + LETTERS, String.join("", rows));
    if (used.length() > Setup.MAX_KINDS) {
      throw new InputException("match3.grid.kinds", used.length(), used, Setup.MAX_KINDS);
    }
  }

  /**
   * Reads a row from each line, with or without anything between its tiles, or from each pair of
   * brackets of an array in a program.
   */
  public static OwnGrid read(String text) {
    List<String> rows = new ArrayList<>();
    int start = Math.max(0, text.indexOf(text.contains("{") ? '{' : '['));
    // What stands before an array on its line declares it.
    start = text.substring(0, start).contains("=") ? start : 0;
    for (String line : Split.parts(text.substring(start), AFTER_ROWS)) {
      String row = row(line, rows.size());
      if (!row.isEmpty()) {
        rows.add(row);
      }
    }
    if (rows.size() < SMALLEST_SIZE || rows.size() > Setup.LARGEST_SIZE) {
      throw new InputException("match3.grid.rows", rows.size(), SMALLEST_SIZE, Setup.LARGEST_SIZE);
    }
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).length() != rows.size()) {
        throw new InputException("match3.grid.square", row, rows.get(row).length(), rows.size());
      }
    }
    return new OwnGrid(rows);
  }

  public int size() {
    return rows.size();
  }

  /** The fewest kinds of tile that a game on it can have. */
  int fewestKinds() {
    return Math.max(Setup.FEWEST_KINDS, used.length());
  }

  /** Digits such as 1, 2, 4 and 6 were presumably drawn from six kinds. */
  public int likelyKinds() {
    int span = used.charAt(used.length() - 1) - used.charAt(0) + 1;
    return DIGITS.contains(used.substring(used.length() - 1)) && span <= Setup.MAX_KINDS
        ? Math.max(fewestKinds(), span)
        : fewestKinds();
  }

  /** A symbol for each kind: its own, and for any more the first unused ones after its least. */
  public String symbols(int kinds) {
    String alphabet = DIGITS.contains(used.substring(0, 1)) ? DIGITS : LETTERS;
    StringBuilder symbols = new StringBuilder(used);
    for (int at = alphabet.indexOf(used.charAt(0)); symbols.length() < kinds; at++) {
      char symbol = alphabet.charAt(at % alphabet.length());
      if (used.indexOf(symbol) < 0) {
        symbols.append(symbol);
      }
    }
    String coloured = among(COLOURS, symbols.toString());
    return coloured.length() == kinds ? coloured : among(DIGITS + LETTERS, symbols.toString());
  }

  /** Its tiles in a game with so many kinds. */
  public Grid tiles(int kinds) {
    String symbols = symbols(kinds);
    Grid grid = new Grid(size());
    for (int at = 0; at < size() * size(); at++) {
      grid.set(
          at / size(), at % size(), symbols.indexOf(rows.get(at / size()).charAt(at % size())));
    }
    return grid;
  }

  /** Rows count from 0, as they do everywhere in the game. */
  private static String row(String line, int number) {
    List<String> words = Split.words(line, BETWEEN_TILES);
    StringBuilder row = new StringBuilder();
    for (String word : words) {
      for (int at = 0; at < word.length(); at++) {
        char letter = word.charAt(at);
        char symbol = letter >= 'a' && letter <= 'z' ? (char) (letter - 'a' + 'A') : letter;
        if ((DIGITS.indexOf(symbol) < 0 && LETTERS.indexOf(symbol) < 0)
            || (words.size() > 1 && word.length() > 1)) {
          throw new InputException("match3.grid.tile", number, Excerpt.of(word));
        }
        row.append(symbol);
      }
    }
    return row.toString();
  }

  private static String among(String alphabet, String text) {
    StringBuilder found = new StringBuilder();
    for (int at = 0; at < alphabet.length(); at++) {
      char symbol = alphabet.charAt(at);
      if (text.indexOf(symbol) >= 0) {
        found.append(symbol);
      }
    }
    return found.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OwnGrid grid && rows.equals(grid.rows);
  }

  @Override
  public int hashCode() {
    return rows.hashCode();
  }

  /** Its rows, one to a line. */
  @Override
  public String toString() {
    return String.join("\n", rows);
  }
}
