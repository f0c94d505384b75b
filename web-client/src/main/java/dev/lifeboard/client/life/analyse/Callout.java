package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.ui.View;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Keeps some words next to a patch of the board: clear of the patch, and within the layer that
 * holds them, which lies where no controls do. It measures in CSS pixels from that layer's corner.
 */
final class Callout {
  private static final double GAP = 10;

  private final View view;

  Callout(String selector) {
    view = View.of(selector).styled("callout");
  }

  View view() {
    return view;
  }

  /** Above the patch, or below it where there is no room. */
  void placeAbove(CanvasRectangle onCanvas, Camera camera) {
    CanvasRectangle patch = onLayer(onCanvas, camera);
    double above = patch.top - GAP - height();
    move(middle(patch), above >= GAP ? above : patch.top + patch.height + GAP);
  }

  /** To one side of the patch, or on a narrow screen below or above it. */
  void placeBeside(CanvasRectangle onCanvas, Camera camera) {
    CanvasRectangle patch = onLayer(onCanvas, camera);
    double right = patch.left + patch.width + GAP;
    double left = patch.left - GAP - width();
    double level = patch.top + patch.height / 2;
    if (right + width() <= layer().getOffsetWidth()) {
      move(right, level - GAP);
    } else if (left >= 0) {
      move(left, level - GAP);
    } else if (2 * level < layer().getOffsetHeight()) {
      move(middle(patch), patch.top + patch.height + GAP);
    } else {
      move(middle(patch), patch.top - GAP - height());
    }
  }

  private CanvasRectangle onLayer(CanvasRectangle patch, Camera camera) {
    double ratio = camera.ratio();
    HTMLElement board = ((HTMLElement) layer().getParentNode()).querySelector("canvas");
    return new CanvasRectangle(
        patch.left / ratio + board.getOffsetLeft() - layer().getOffsetLeft(),
        patch.top / ratio + board.getOffsetTop() - layer().getOffsetTop(),
        patch.width / ratio,
        patch.height / ratio);
  }

  private double middle(CanvasRectangle patch) {
    return patch.left + (patch.width - width()) / 2;
  }

  private void move(double left, double top) {
    int x = within(left, layer().getOffsetWidth() - width());
    int y = within(top, layer().getOffsetHeight() - height());
    view.element().getStyle().setProperty("translate", x + "px " + y + "px");
  }

  private static int within(double wanted, double most) {
    return (int) Math.max(0, Math.min(most - GAP / 2, wanted));
  }

  private HTMLElement layer() {
    return (HTMLElement) view.element().getParentNode();
  }

  private double width() {
    return view.element().getOffsetWidth();
  }

  private double height() {
    return view.element().getOffsetHeight();
  }
}
