package dev.lifeboard.client.battle;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.CellForm;
import dev.lifeboard.client.canvas.Stroke;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;
import java.util.List;

/** Gives a single cell a colour by its coordinates, which count from 1. */
final class CellSection {
  private CellSection() {}

  static View of(BattleModel model, Brushes brushes) {
    CellForm form = new CellForm(1).neverNegative();
    for (Colour ink : List.of(Colour.RED, Colour.BLUE, Colour.EMPTY)) {
      form.add(
          "battle.cell." + ink.id(),
          (column, row) ->
              set(model.game().armies(), brushes, fromZero(column), fromZero(row), ink));
    }
    return form.view(Controls.hint("battle.cell.hint"));
  }

  private static Later<Colour> set(Armies armies, Brushes brushes, int x, int y, Colour ink) {
    Message refusal =
        armies.contains(x, y)
            ? brushes.paint(new Stroke(BigInteger.valueOf(x), BigInteger.valueOf(y)), ink)
            : Message.of("battle.bad.cell", armies.width(), armies.height());
    return refusal == null ? Later.of(ink) : Later.failed(refusal);
  }

  private static int fromZero(String typed) {
    BigInteger number = NumberParser.count(typed);
    return number == null || number.bitLength() >= Integer.SIZE ? -1 : number.intValue() - 1;
  }
}
