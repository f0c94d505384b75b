package dev.lifeboard.client.ui;

/** Draws a few cells as a small picture that stays sharp at any size. */
public final class CellPicture {
  private CellPicture() {}

  /** Rows are separated by "/", and "O" is a live cell. The picture is decoration. */
  public static View of(String rows) {
    return View.svg("svg", cells(rows, 'O'))
        .attr("viewBox", "0 0 " + columns(rows) + " " + lines(rows))
        .attr("class", "cell-picture")
        .attr("aria-hidden", "true");
  }

  /** The cells that have one letter, to add to such a picture. */
  public static View cells(String rows, char letter) {
    StringBuilder path = new StringBuilder();
    for (int at = 0, x = 0, y = 0; at < rows.length(); at++, x++) {
      if (rows.charAt(at) == '/') {
        x = -1;
        y++;
      } else if (rows.charAt(at) == letter) {
        path.append('M').append(x).append(".05 ").append(y).append(".05h.9v.9h-.9z");
      }
    }
    return View.svg("path").attr("d", path.toString());
  }

  public static int columns(String rows) {
    int widest = 0;
    for (int at = 0, run = 0; at < rows.length(); at++) {
      run = rows.charAt(at) == '/' ? 0 : run + 1;
      widest = Math.max(widest, run);
    }
    return widest;
  }

  public static int lines(String rows) {
    return rows.length() - rows.replace("/", "").length() + 1;
  }
}
