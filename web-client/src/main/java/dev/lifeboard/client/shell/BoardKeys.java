package dev.lifeboard.client.shell;

import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.ZoomBar;
import dev.lifeboard.client.ui.Texts;
import java.util.List;

/** Adds the keys that every board has to a page's shortcuts, and so to its Help. */
public final class BoardKeys {
  private BoardKeys() {}

  public static void install(Shortcuts shortcuts, BoardCanvas canvas, Runnable fit) {
    shortcuts.add("F", "canvas.fit", fit);
    shortcuts.add("+", "canvas.zoomIn", () -> canvas.zoom(ZoomBar.STEP));
    shortcuts.alias("=", () -> canvas.zoom(ZoomBar.STEP));
    shortcuts.add("-", "canvas.zoomOut", () -> canvas.zoom(1 / ZoomBar.STEP));
    for (String keys : List.of("arrows", "draw", "erase", "cancel")) {
      shortcuts.describe(() -> Texts.of("help.keys." + keys), "help.keys." + keys + ".does");
    }
  }
}
