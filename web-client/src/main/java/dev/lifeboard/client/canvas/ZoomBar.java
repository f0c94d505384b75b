package dev.lifeboard.client.canvas;

import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;

/** The zoom buttons that float over a corner of the board. */
public final class ZoomBar {
  public static final double STEP = 2;

  private ZoomBar() {}

  public static View of(BoardCanvas canvas, Runnable fit) {
    return View.of(
            "div.floating.zoom",
            Controls.iconButton("canvas.zoomOut", "minus", () -> canvas.zoom(1 / STEP)),
            Controls.iconButton("canvas.fit", "scan", fit),
            Controls.iconButton("canvas.zoomIn", "plus", () -> canvas.zoom(STEP)))
        .attr("role", "group")
        .label("canvas.view");
  }
}
