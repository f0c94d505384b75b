package dev.lifeboard.client.battle;

import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.life.library.LibraryPattern;
import dev.lifeboard.client.life.library.PatternTiles;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Terms;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Pattern;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lists the library's Life patterns that the field and any budget have room for. */
final class StampsTab {
  private final BattleModel model;
  private final Consumer<Pattern> stamp;
  private final Library library = new Library();
  private final View tiles = View.of("div.classics");
  private String query = "";
  private int found;
  private @Nullable Message problem;

  StampsTab(BattleModel model, Consumer<Pattern> stamp) {
    this.model = model;
    this.stamp = stamp;
  }

  View view() {
    Field search = new Field("battle.stamps.search", () -> query, typed -> query = typed);
    return View.of(
            "div.stack.stamps",
            PatternTiles.searchBox(search, "battle.stamps.search"),
            View.of("p.hint").attr("role", "status").say(this::advice),
            Controls.problem(() -> problem),
            tiles)
        .watch(
            Texts::language,
            language ->
                Texts.fetch("library")
                    .chain(words -> library.load())
                    .otherwise(why -> problem = why))
        .watch(() -> List.of(library.edition(), query, model.game().room()), changed -> list());
  }

  private Message advice() {
    if (found == 0 && library.edition() > 0) {
      return Message.of("battle.stamps.none");
    }
    boolean life = model.game().start().terms().rule().equals(Terms.DEFAULT.rule());
    return Message.of(life ? "battle.stamps.hint" : "battle.stamps.otherRule");
  }

  /** What moves or grows comes first, as it is what wins battles. */
  private void list() {
    List<LibraryPattern> patterns = library.search(query);
    if (query.isBlank()) {
      List<String> first = List.of("gun", "methuselah", "spaceship");
      patterns.sort((one, other) -> first.indexOf(other.group()) - first.indexOf(one.group()));
    }
    tiles.clear();
    found = 0;
    for (LibraryPattern pattern : patterns) {
      Pattern cells = pattern.cells();
      if (pattern.ruleName().isEmpty() && model.game().room().objection(cells) == null) {
        tiles.add(PatternTiles.tile(pattern).onClick(() -> stamp.accept(cells)));
        found++;
      }
    }
  }
}
