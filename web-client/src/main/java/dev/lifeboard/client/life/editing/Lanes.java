package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.Overlay;
import dev.lifeboard.client.editor.GhostTool;
import dev.lifeboard.client.editor.Sprite;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.life.EditProtocol;
import dev.lifeboard.client.protocol.life.GhostReport;
import dev.lifeboard.client.worker.WorkerLink;
import dev.lifeboard.engine.analysis.Lane;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/**
 * Draws the lane ahead of the ghost, and of the spaceship that was last selected. That one outlasts
 * the selection, so that a ghost can be aimed at it.
 */
final class Lanes implements Overlay {
  private final EditingContext page;
  private final GhostTool ghost;
  private boolean on;
  private @Nullable Lane ofGhost;
  private @Nullable Lane ofSelection;
  private Box selected = Box.of(0, 0, 1, 1);

  Lanes(EditingContext page, GhostTool ghost) {
    this.page = page;
    this.ghost = ghost;
    page.canvas().addOverlay(this);
    page.canvas()
        .view()
        .watch(this::board, other -> ofSelection = null)
        .watch(this::subject, other -> follow());
  }

  boolean isOn() {
    return on;
  }

  void toggle() {
    on = !on;
    ofGhost = null;
    ofSelection = null;
    page.canvas().repaint();
    if (on) {
      find()
          .then(
              lane ->
                  page.shell()
                      .announce(
                          Message.of("editing.lane.shown", lane.dx(), lane.dy(), lane.period())))
          .otherwise(
              why -> {
                on = false;
                page.shell().notices().brief("lane", why);
              });
    }
  }

  /** Changes when no earlier lane can still be right. */
  private String board() {
    Status now = page.status();
    return now.rule() + " " + now.report().starts + " " + now.report().empty;
  }

  /** Changes with the cells in hand, but not as the board runs: a spaceship stays in its lane. */
  private String subject() {
    GhostReport about = page.status().report().ghost;
    Box box = page.status().selection();
    boolean flipped = page.canvas().camera().isFlipped(ghost.heldAt());
    return board()
        + " "
        + page.status().changes()
        + " "
        + (about != null
            ? about.pastes + " " + about.turns + " " + flipped
            : box == null ? "" : box.x() + " " + box.y() + " " + box.width() + " " + box.height());
  }

  private void follow() {
    if (on && (ghost.isShown() || page.status().selection() != null)) {
      find();
    }
  }

  private Later<Lane> find() {
    WorkerLink link = page.simulation().link();
    Box box = page.status().selection();
    Later<Lane> found;
    if (ghost.isShown()) {
      found =
          link.call(EditProtocol.GHOST_LANE, PackedBox.of(ghost.heldAt().box()))
              .map(report -> report.unpack());
      found.then(lane -> ofGhost = lane).otherwise(why -> ofGhost = null);
    } else {
      found = link.call(EditProtocol.SELECTION_LANE).map(report -> report.unpack());
      found.then(
          lane -> {
            ofSelection = lane;
            selected = box == null ? selected : box;
          });
    }
    found.always(page.canvas()::repaint);
    return found;
  }

  @Override
  public void draw(CanvasRenderingContext2D context, Camera camera) {
    if (on && ofSelection != null) {
      draw(context, camera, ofSelection, selected, Colours.ink());
    }
    if (on && ofGhost != null && ghost.isShown()) {
      draw(context, camera, ofGhost, ghost.box(), Sprite.colour());
    }
  }

  /** From the middle of the box to beyond the screen, or to the field's edge. */
  private void draw(
      CanvasRenderingContext2D context, Camera camera, Lane lane, Box from, int colour) {
    double cell = camera.cellSize();
    double left = camera.left(from.x()) + cell / 2;
    double top = camera.top(from.y()) + cell / 2;
    double speed = Math.hypot(lane.dx(), lane.dy());
    double cos = lane.dx() / speed;
    double sin = lane.dy() / speed;
    double margin = (Math.abs(cos) + Math.abs(sin)) / 2;
    double start =
        cell
            * (cos * (from.width().doubleValue() - 1) + sin * (from.height().doubleValue() - 1))
            / 2;
    double length =
        2 * (Math.abs(start) + Math.abs(left) + Math.abs(top) + camera.width() + camera.height());
    context.save();
    BoardPainter.clipToField(context, camera, page.canvas().field());
    context.save();
    BoardPainter.skew(context, camera);
    context.transform(cos, sin, sin, -cos, left, top);
    context.beginPath();
    context.rect(
        start,
        cell * (lane.low() / speed - margin),
        length,
        cell * ((lane.high() - lane.low()) / speed + 2 * margin));
    context.restore();
    context.setFillStyle(Colours.css(colour) + "1c");
    context.fill();
    context.setStrokeStyle(Colours.css(colour) + "66");
    context.setLineWidth(camera.ratio());
    context.stroke();
    context.restore();
  }
}
