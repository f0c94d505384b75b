package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.format.SymbolRows;
import dev.lifeboard.engine.message.InputException;

/** Reads the text grid of {@code .}, {@code R} and {@code B} that {@link Armies} prints. */
public final class GridReader {
  /** Room for the largest field as a spreadsheet saves it, with every cell in quotation marks. */
  public static final int MEGABYTES = 20;

  private GridReader() {}

  /**
   * Letter case, separators between cells and words around the grid make no difference.
   *
   * @throws InputException if there is no grid, or it has a fault or is too large
   */
  public static Armies read(String text) {
    if (text.length() > MEGABYTES * 1_000_000) {
      throw new InputException("battle.grid.tooLarge", MEGABYTES);
    }
    if (text.indexOf('\0') >= 0) {
      throw new InputException("format.binary");
    }
    StringBuilder symbols = new StringBuilder();
    SymbolRows rows =
        new SymbolRows(
            ".RBrb", Armies.MAX_SIDE, "battle.grid.", (x, y, symbol) -> symbols.append(symbol));
    if (!rows.find(text)) {
      throw new InputException("battle.grid.none");
    }
    Armies.Editor editor = Armies.none(rows.width(), rows.height()).edit();
    for (int at = 0; at < symbols.length(); at++) {
      char symbol = symbols.charAt(at);
      if (symbol != '.') {
        Colour colour = symbol == 'R' || symbol == 'r' ? Colour.RED : Colour.BLUE;
        editor.set(at % rows.width(), at / rows.width(), colour);
      }
    }
    return editor.done();
  }

  /**
   * The line that gives a file its terms, such as {@code # rule=B3/S23 edges=wall seed=0
   * limit=1000}.
   */
  public static String lineOf(Terms terms) {
    return "# rule="
        + terms.rule().rule()
        + " edges="
        + terms.edges()
        + " seed="
        + terms.seed()
        + " limit="
        + terms.limit()
        + "\n";
  }

  /**
   * The terms that a grid's {@code #} lines give, with these for any that they leave out.
   *
   * @throws InputException if one is wrong
   */
  public static Terms terms(String text, Terms defaults) {
    TypedSettings settings = TypedSettings.of(Armies.none(1, 1), defaults);
    for (int hash = text.indexOf('#'), end; hash >= 0; hash = text.indexOf('#', end)) {
      end = endOf(text, hash, "\r\n");
      String line = " " + text.substring(hash + 1, end);
      for (String name : TypedSettings.TERMS) {
        int at = line.indexOf(" " + name + "=");
        if (at >= 0) {
          at += name.length() + 2;
          settings = settings.with(name, line.substring(at, endOf(line, at, " \t,;\"")));
        }
      }
    }
    return settings.terms();
  }

  private static int endOf(String text, int from, String marks) {
    int end = from;
    while (end < text.length() && marks.indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return end;
  }
}
