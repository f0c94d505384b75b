package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Gesture;
import dev.lifeboard.client.canvas.Overlay;
import dev.lifeboard.client.canvas.Pointer;
import dev.lifeboard.client.canvas.Tool;
import dev.lifeboard.client.life.session.Clip;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.life.GhostReport;
import dev.lifeboard.client.protocol.life.Landing;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.PasteMode;
import dev.lifeboard.engine.pattern.Pattern;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/**
 * Carries pasted cells until they land. It takes over as the tool whenever the worker has a ghost,
 * and follows the mouse until the ghost is dragged or nudged.
 */
final class GhostTool implements Tool, Overlay {
  /** A press that strays no further than this, in CSS pixels, is a click. */
  private static final double SLOP = 4;

  private final EditingContext page;
  private final BoardCanvas canvas;
  private Tool toolBefore;
  private @Nullable Sprite sprite;
  private Box size = Box.of(0, 0, 1, 1);
  private Cell middle = Cell.of(0, 0);

  /** Where it waits when the mouse that it follows leaves the board, as for a button. */
  private Cell home = middle;

  private boolean following;
  private PasteMode mode = PasteMode.OVER;

  GhostTool(EditingContext page) {
    this.page = page;
    canvas = page.canvas();
    toolBefore = canvas.tool();
    page.simulation().onStatus(this::hear);
    canvas.view().on("pointermove", event -> follow(UiEvent.of(event)));
    canvas.view().on("pointerleave", event -> moveTo(following ? home : middle));
    canvas.view().watch(canvas::tool, this::giveWayTo);
  }

  boolean isShown() {
    return sprite != null;
  }

  /** The cell that it is held by. Stepping a spaceship takes the cells away from there. */
  Cell heldAt() {
    return middle;
  }

  PasteMode mode() {
    return mode;
  }

  void setMode(PasteMode chosen) {
    mode = chosen;
    canvas.repaint();
  }

  Box box() {
    return size.translated(
        middle.x().subtract(size.width().shiftRight(1)),
        middle.y().subtract(size.height().shiftRight(1)));
  }

  void nudge(int dx, int dy) {
    following = false;
    moveTo(middle.moved(dx, dy));
    if (!canvas.camera().shows(middle.box())) {
      canvas.look(canvas.camera().centredOn(middle.box()));
    }
    page.announce("edit.ghostAt", box());
  }

  void land() {
    page.change(LifeProtocol.LAND_GHOST, Landing.of(box().x(), box().y(), mode));
  }

  void dismiss() {
    page.simulation().run(LifeProtocol.CANCEL_GHOST);
  }

  /** A drag moves it by as much; a click on it lands it, and one elsewhere brings it there. */
  @Override
  public Gesture begin(Pointer start) {
    Cell from = middle;
    return new Gesture() {
      private boolean dragged;

      @Override
      public void move(Pointer now) {
        dragged |= Math.hypot(now.x - start.x, now.y - start.y) > SLOP * canvas.camera().ratio();
        if (dragged) {
          following = false;
          BigInteger dx = now.cell.x().subtract(start.cell.x());
          BigInteger dy = now.cell.y().subtract(start.cell.y());
          moveTo(new Cell(from.x().add(dx), from.y().add(dy)));
        }
      }

      @Override
      public void finish() {
        if (!dragged && (box().contains(start.cell.box()) || start.cell.equals(middle))) {
          land();
        } else if (!dragged) {
          following = false;
          moveTo(start.cell);
        }
      }

      @Override
      public void cancel() {
        moveTo(from);
      }
    };
  }

  @Override
  public String cursor() {
    return "copy";
  }

  @Override
  public void draw(CanvasRenderingContext2D context, Camera camera) {
    if (sprite != null) {
      List<Clip> copies = new Clip(box(), Pattern.EMPTY).copiesOn(canvas.field());
      if (copies.size() > 1 && sprite.isWhole(camera)) {
        context.save();
        BoardPainter.clipToField(context, camera, canvas.field());
        for (Clip copy : copies) {
          draw(context, camera, sprite, copy.box());
        }
        context.restore();
      } else {
        context.save();
        draw(context, camera, sprite, box());
        context.restore();
      }
      sprite.magnify(context, camera, box());
    }
  }

  private void draw(CanvasRenderingContext2D context, Camera camera, Sprite cells, Box at) {
    if (mode == PasteMode.REPLACE) {
      Sprite.blank(context, camera, at);
    }
    cells.draw(context, camera, at);
  }

  private void follow(UiEvent event) {
    Cell cell = canvas.pointedCell();
    boolean hovering = event.buttons == 0 && !canvas.cursor().isShown();
    if (isShown() && following && hovering && cell != null) {
      moveTo(cell);
    }
  }

  private void moveTo(Cell cell) {
    middle = cell;
    canvas.repaint();
  }

  private void giveWayTo(Tool chosen) {
    if (isShown() && !equals(chosen)) {
      dismiss();
    }
  }

  private void hear(Status before, Status now) {
    GhostReport ghost = now.report().ghost;
    GhostReport last = before.report().ghost;
    if (ghost == null
        ? last == null
        : last != null
            && ghost.pastes == last.pastes
            && ghost.turns == last.turns
            && now.rule().equals(before.rule())) {
      return;
    }
    size = ghost == null ? size : ghost.box.unpack();
    sprite = ghost == null ? null : new Sprite(page, LifeProtocol.GHOST_PICTURE, size);
    if (sprite == null && equals(canvas.tool())) {
      canvas.setTool(toolBefore);
    } else if (ghost != null && (last == null || ghost.pastes != last.pastes)) {
      appear();
    }
    canvas.repaint();
  }

  private void appear() {
    if (!equals(canvas.tool())) {
      toolBefore = canvas.tool();
      canvas.setTool(this);
    }
    Cell pointed = canvas.pointedCell();
    boolean inSight = pointed != null && canvas.camera().shows(pointed.box());
    middle = pointed != null && inSight ? pointed : canvas.camera().centre();
    home = middle;
    following = true;
    page.shell().announce(Message.of("edit.ghost.shown", size.width(), size.height()));
  }
}
