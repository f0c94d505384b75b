package dev.lifeboard.client.battle;

import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Names;
import java.util.function.Supplier;

/** Names the armies. In a challenge, a player names only their own. */
final class NamesSection {
  private NamesSection() {}

  static View of(BattleModel model) {
    View fields = Controls.row();
    for (Colour side : Colour.SIDES) {
      fields.add(
          field(model, side).visible(() -> model.challenge() == null || model.turn() == side));
    }
    return Controls.section("battle.names", fields).visible(() -> !model.isWatching());
  }

  /**
   * A name loses the spaces at its ends, which the field must keep while the next word is typed.
   */
  private static View field(BattleModel model, Colour side) {
    String[] typed = {""};
    Supplier<String> shown =
        () -> {
          Names names = model.game().start().names();
          return names.with(side, typed[0]).equals(names) ? typed[0] : names.of(side);
        };
    Field field =
        new Field(
            "battle.name." + side.id(),
            shown,
            text -> {
              typed[0] = text;
              model.change(game -> game.rename(side, text));
            });
    field.input().attr("maxlength", Integer.toString(Names.LONGEST));
    field.input().attr("placeholder", () -> Texts.of("battle." + side.id()));
    return field.view().styled("name").styled(side.id());
  }
}
