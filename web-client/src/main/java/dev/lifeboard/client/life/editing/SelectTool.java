package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.Gesture;
import dev.lifeboard.client.canvas.Overlay;
import dev.lifeboard.client.canvas.Pointer;
import dev.lifeboard.client.canvas.Tool;
import dev.lifeboard.client.editor.Sprite;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.Offset;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Marks out a rectangle by dragging, moves it by dragging from inside, and shows it. */
final class SelectTool implements Tool, Overlay {
  private final EditingContext page;

  /** The drag to show in place of the selection, until the worker has its result. */
  private @Nullable Drag shown;

  SelectTool(EditingContext page) {
    this.page = page;
  }

  /** What is selected, or is being. */
  @Nullable Box box() {
    return shown == null ? page.status().selection() : shown.box;
  }

  @Override
  public Gesture begin(Pointer pointer) {
    Box selection = page.status().selection();
    boolean inside = selection != null && selection.contains(pointer.cell.box());
    shown =
        selection != null && inside ? new Move(pointer.cell, selection) : new Mark(pointer.cell);
    return shown;
  }

  @Override
  public boolean spansCells() {
    return true;
  }

  @Override
  public String cursor() {
    Box selection = page.status().selection();
    Cell cell = page.canvas().pointedCell();
    boolean inside = selection != null && cell != null && selection.contains(cell.box());
    return inside || shown instanceof Move ? "move" : "crosshair";
  }

  @Override
  public void draw(CanvasRenderingContext2D context, Camera camera) {
    Box box = box();
    if (shown instanceof Move move) {
      move.show(context, camera);
    } else if (box != null) {
      Sprite.outline(context, camera, box, Colours.ink());
    }
  }

  private abstract class Drag implements Gesture {
    final Cell from;
    Box box;

    Drag(Cell from, Box box) {
      this.from = from;
      this.box = box;
    }

    @Override
    public void cancel() {
      if (equals(shown)) {
        shown = null;
        page.canvas().repaint();
      }
    }
  }

  /** A press that goes nowhere selects nothing. */
  private final class Mark extends Drag {
    private boolean moved;

    Mark(Cell from) {
      super(from, from.box());
    }

    @Override
    public void move(Pointer pointer) {
      moved |= !pointer.cell.equals(from);
      box = from.box().union(pointer.cell.box());
    }

    @Override
    public void finish() {
      (moved
              ? page.simulation().run(LifeProtocol.SELECT, PackedBox.of(box))
              : page.simulation().run(LifeProtocol.DESELECT))
          .always(this::cancel);
    }
  }

  private final class Move extends Drag {
    private final Box source;
    private final Sprite sprite;
    private BigInteger dx = BigInteger.ZERO;
    private BigInteger dy = BigInteger.ZERO;

    Move(Cell from, Box source) {
      super(from, source);
      this.source = source;
      page.simulation().set(LifeProtocol.HOLD, true);
      sprite = page.sprite(LifeProtocol.SELECTION_PICTURE, source);
    }

    @Override
    public void move(Pointer pointer) {
      dx = pointer.cell.x().subtract(from.x());
      dy = pointer.cell.y().subtract(from.y());
      if (page.canvas().camera().geometry().isFlipped(dx.intValue(), dy.intValue())) {
        dx = dx.add(BigInteger.ONE);
      }
      box = source.translated(dx, dy);
    }

    @Override
    public void finish() {
      page.canvas().showUntilNextFrame(this::show);
      page.change(LifeProtocol.MOVE_SELECTION, Offset.of(dx, dy))
          .otherwise(refusal -> page.canvas().refresh())
          .always(super::cancel);
    }

    @Override
    public void cancel() {
      page.simulation().set(LifeProtocol.HOLD, false);
      super.cancel();
    }

    void show(CanvasRenderingContext2D context, Camera camera) {
      Sprite.blank(context, camera, source);
      sprite.draw(context, camera, box);
    }
  }
}
