package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Overlay;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.shell.Shortcuts;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;

/** Chooses the cell to explain: the one pointed at, until a press on the board pins one. */
final class WhyTool implements Overlay {

  private final LifeLink life;
  private final NextGenerationRequest next;
  private final FateCard card;
  private @Nullable Cell cell;
  private boolean pinned;

  WhyTool(LifeLink life, NextGenerationRequest next) {
    this.life = life;
    this.next = next;
    card = new FateCard(life, next, () -> pinned);
    life.onPress(this::pin);
    HTMLDocument.current().addEventListener("keydown", this::hearKey);
  }

  View control() {
    return View.of(
        "div",
        Controls.toggle("feature.why", life::isInspecting, wanted -> toggle()),
        Controls.hint("analyse.why.hint"));
  }

  View card() {
    return card.view();
  }

  /** On a phone the sheet gives way, since the answer is on the board. */
  void toggle() {
    life.set(PageProtocol.INSPECT, !life.isInspecting());
    if (life.isInspecting()) {
      life.call(PageProtocol.CLOSE_SHEET);
      life.call(PageProtocol.REPAINT);
    }
  }

  void follow() {
    Cell pointed = life.pointedCell();
    if (!life.isInspecting() || (cell != null && !cell.isOn(life.field()))) {
      cell = null;
      pinned = false;
    } else if (!pinned && pointed != null) {
      cell = pointed;
    }
    next.wantFateOf(cell);
  }

  /** Until something is pointed at, it explains the cell in the middle of the view. */
  @Override
  public void draw(CanvasRenderingContext2D context, Camera camera) {
    if (cell == null && life.isInspecting()) {
      cell = camera.centre().isOn(life.field()) ? camera.centre() : Cell.of(0, 0);
      Redraw.request();
    }
    card.draw(context, camera);
  }

  private void pin() {
    Cell pointed = life.pointedCell();
    if (pointed != null) {
      pinned = !pinned || !pointed.equals(cell);
      cell = pointed;
      Redraw.request();
    }
  }

  private void hearKey(Event event) {
    String key = UiEvent.of(event).key();
    boolean onBoard = event.getTarget() == life.board();
    if (onBoard && key.startsWith("Arrow")) {
      pinned = false;
    } else if (key.equals("Escape")
        && !Shortcuts.isWithin(event.getTarget(), "dialog, input[type=text], input[type=search]")) {
      life.set(PageProtocol.INSPECT, false);
    }
    Redraw.request();
  }
}
