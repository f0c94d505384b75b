package dev.lifeboard.client.editor;

import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Gesture;
import dev.lifeboard.client.canvas.Overlay;
import dev.lifeboard.client.canvas.Pointer;
import dev.lifeboard.client.canvas.Tool;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.PasteMode;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.events.Event;

/**
 * Carries pasted cells until they land. It takes over as the tool whenever it has some, and follows
 * the mouse until the ghost is dragged or nudged.
 */
public final class GhostTool implements Tool, Overlay {
  /** A press that strays no further than this, in CSS pixels, is a click. */
  private static final double SLOP = 4;

  private final Shell shell;
  private final Owner owner;
  private final BoardCanvas canvas;
  private Tool toolBefore;
  private @Nullable Sprite sprite;
  private Box size = Box.of(0, 0, 1, 1);
  private Cell middle = Cell.of(0, 0);

  /** Where it waits when the mouse that it follows leaves the board, as for a button. */
  private Cell home = middle;

  private boolean following;
  private PasteMode mode = PasteMode.OVER;

  /** The mode whose cells it carries. That has the ghost hidden once they are gone. */
  public interface Owner {
    void land(Box box, PasteMode mode);

    void dismiss();

    /** Speaks where the ghost is, in the columns and rows that the mode counts. */
    void announcePlace(Box box);
  }

  public GhostTool(Shell shell, BoardCanvas canvas, Owner owner) {
    this.shell = shell;
    this.canvas = canvas;
    this.owner = owner;
    toolBefore = canvas.tool();
    PieceKeys.intercept(canvas, event -> isShown() && !PieceKeys.hasControl(event) && press(event));
    canvas.view().on("pointermove", event -> follow(UiEvent.of(event)));
    canvas.view().on("pointerleave", event -> moveTo(following ? home : middle));
    canvas.view().watch(canvas::tool, this::giveWayTo);
  }

  public boolean isShown() {
    return sprite != null;
  }

  /** The cell that it is held by. Stepping a spaceship takes the cells away from there. */
  public Cell heldAt() {
    return middle;
  }

  public PasteMode mode() {
    return mode;
  }

  /** Only once the rest of the page is here, which has the preview of XOR and AND. */
  public void setMode(PasteMode chosen) {
    mode = chosen;
    canvas.repaint();
  }

  /** Where it would land, which is a cell to the right if triangles would be turned over. */
  public Box box() {
    BigInteger dx = middle.x().subtract(size.width().shiftRight(1));
    BigInteger dy = middle.y().subtract(size.height().shiftRight(1));
    Topology field = canvas.field();
    boolean flips =
        canvas
            .camera()
            .geometry()
            .isFlipped(dx.intValue() - field.left(), dy.intValue() - field.top());
    return size.translated(flips ? dx.add(BigInteger.ONE) : dx, dy);
  }

  public void nudge(int dx, int dy) {
    following = false;
    moveTo(middle.moved(canvas.camera().geometry().isFlipped(dx, 0) ? 2 * dx : dx, dy));
    if (!canvas.camera().shows(middle.box())) {
      canvas.look(canvas.camera().centredOn(middle.box()));
    }
    owner.announcePlace(box());
  }

  public void land() {
    owner.land(box(), mode);
  }

  public void dismiss() {
    owner.dismiss();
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
    if (mode == PasteMode.XOR || mode == PasteMode.AND) {
      cells.veil(context, camera, at, mode);
    }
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

  private boolean press(Event event) {
    String key = UiEvent.of(event).key();
    boolean lands = key.equals("Enter") || (key.equals(" ") && canvas.cursor().isShown());
    if (lands && !PieceKeys.isIn(event, "button, a, summary")) {
      land();
    } else if (key.equals("Escape")) {
      dismiss();
    } else {
      return PieceKeys.nudge(event, this::nudge);
    }
    return true;
  }

  /** Carries these cells in place of any others. New ones must then {@link #appear}. */
  public void show(Sprite cells) {
    sprite = cells;
    size = cells.source();
    canvas.repaint();
  }

  public void hide() {
    sprite = null;
    if (equals(canvas.tool())) {
      canvas.setTool(toolBefore);
    }
    canvas.repaint();
  }

  /** Takes over as the tool, under the pointer or else at this cell. */
  public void appear(Cell otherwise) {
    if (!equals(canvas.tool())) {
      toolBefore = canvas.tool();
      canvas.setTool(this);
    }
    Cell pointed = canvas.pointedCell();
    boolean inSight = pointed != null && canvas.camera().shows(pointed.box());
    middle = pointed != null && inSight ? pointed : otherwise;
    home = middle;
    following = true;
    shell.announce(Message.of("edit.ghost.shown", size.width(), size.height()));
  }
}
