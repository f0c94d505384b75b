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
    if (!rows.find(GridComments.withoutNames(text))) {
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
}
