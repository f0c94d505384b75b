package dev.lifeboard.client.life.library;

import dev.lifeboard.client.ui.CellPicture;
import dev.lifeboard.client.ui.View;

/** Frames a picture of some cells, which fills the frame unless its cells would look huge. */
public final class Thumbnail {
  private static final int LARGEST_CELL = 9;

  private Thumbnail() {}

  /** Rows are separated by "/", and "O" is a live cell. */
  public static View of(String rows) {
    return framed(CellPicture.of(rows), rows);
  }

  /** With all of the pattern's states, which the letters after "A" stand for. */
  public static View of(LibraryPattern pattern) {
    String rows = pattern.picture();
    View picture = CellPicture.of(rows);
    for (char letter = 'B'; letter <= 'X'; letter++) {
      if (rows.indexOf(letter) >= 0) {
        String colour = pattern.colourOf(letter == 'O' ? 1 : letter - 'A' + 1);
        View cells = CellPicture.cells(rows, letter);
        if (!colour.isEmpty()) {
          cells.element().getStyle().setProperty("--state", "#" + colour);
          picture.add(cells.attr("class", "state"));
        } else if (letter != 'O') {
          picture.add(cells.attr("class", "ageing"));
        }
      }
    }
    return framed(picture, rows).attr("data-hexagonal", "" + pattern.rule().endsWith("H"));
  }

  private static View framed(View picture, String rows) {
    int widest = LARGEST_CELL * CellPicture.columns(rows);
    picture.element().getStyle().setProperty("max-width", widest + "px");
    return View.of("span.thumbnail", picture);
  }
}
