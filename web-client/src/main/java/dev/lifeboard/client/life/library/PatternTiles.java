package dev.lifeboard.client.life.library;

import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;

/** The controls for browsing the library, in Life and in Battle. They need thumbnails.css. */
public final class PatternTiles {
  private PatternTiles() {}

  /** A button that shows a pattern and its name, for a "div.classics". */
  public static View tile(LibraryPattern pattern) {
    return View.of("button.classic", Thumbnail.of(pattern), View.of("span").text(pattern.name()))
        .attr("type", "button");
  }

  /** Makes a field look like a search box, with the message of this key in it while it is empty. */
  public static View searchBox(Field field, String hintKey) {
    field.input().attr("type", "search").attr("placeholder", () -> Texts.of(hintKey));
    return field.view().styled("search").add(Controls.icon("search"));
  }
}
