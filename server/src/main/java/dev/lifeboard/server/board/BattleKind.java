package dev.lifeboard.server.board;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.server.picture.Picture;
import java.util.List;

/** Boards of the Battle mode, whose text is the grid of a starting pattern. */
final class BattleKind implements BoardKind {
  private static final int RED = 0xFB5A63;
  private static final int BLUE = 0x6CC4FF;

  @Override
  public void validate(BoardDocument document, int megabytes) {
    read(document);
  }

  @Override
  public void draw(BoardDocument document, Picture picture, int megabytes) {
    Armies armies = read(document).armies();
    Box field = Box.of(0, 0, armies.width(), armies.height());
    picture.draw(
        field, List.of(army(armies, Colour.RED), army(armies, Colour.BLUE)), List.of(RED, BLUE));
  }

  private static Pattern army(Armies armies, Colour side) {
    PatternBuilder cells = new PatternBuilder();
    armies.forEachCell((x, y, colour) -> cells.set(x, y, colour == side ? 1 : 0));
    return cells.build();
  }

  private static Setup read(BoardDocument document) {
    return Setup.read(document.pattern(), name -> textOf(document.settings().path(name)));
  }

  private static String textOf(JsonNode value) {
    return value.isTextual() ? value.textValue() : value.isNull() ? "" : value.toString();
  }
}
