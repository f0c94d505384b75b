package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.Gesture;
import dev.lifeboard.client.canvas.Overlay;
import dev.lifeboard.client.canvas.Pointer;
import dev.lifeboard.client.canvas.Tool;
import dev.lifeboard.client.worker.Wire;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Marks out a rectangle by dragging, moves it by dragging from inside, and shows it. */
final class SelectTool implements Tool, Overlay {
  private final EditingContext bench;

  /** The drag to show in place of the selection, until the worker has its result. */
  private @Nullable Drag shown;

  SelectTool(EditingContext bench) {
    this.bench = bench;
  }

  /** What is selected, or is being. */
  @Nullable Box box() {
    return shown == null ? bench.status().selection() : shown.box;
  }

  @Override
  public Gesture begin(Pointer pointer) {
    Box selection = bench.status().selection();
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
    Box selection = bench.status().selection();
    Cell cell = bench.canvas().pointedCell();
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
        bench.canvas().repaint();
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
      bench.simulation().run("select", moved ? Wire.of(box) : Data.create()).always(this::cancel);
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
      bench.simulation().set("hold", true);
      sprite = new Sprite(bench, "selection.picture", source);
    }

    @Override
    public void move(Pointer pointer) {
      dx = pointer.cell.x().subtract(from.x());
      dy = pointer.cell.y().subtract(from.y());
      box = source.translated(dx, dy);
    }

    @Override
    public void finish() {
      bench.canvas().showUntilNextFrame(this::show);
      bench
          .change("selection.move", Data.create().put("x", dx).put("y", dy))
          .otherwise(refusal -> bench.canvas().refresh())
          .always(super::cancel);
    }

    @Override
    public void cancel() {
      bench.simulation().set("hold", false);
      super.cancel();
    }

    void show(CanvasRenderingContext2D context, Camera camera) {
      Sprite.blank(context, camera, source);
      sprite.draw(context, camera, box);
    }
  }
}
