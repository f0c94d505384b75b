package dev.lifeboard.client.battle;

import dev.lifeboard.client.battle.session.BattleSession;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.HandTool;
import dev.lifeboard.client.canvas.Stroke;
import dev.lifeboard.client.canvas.StrokeTool;
import dev.lifeboard.client.canvas.Tool;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;

/** Sets up Red, Blue, Erase, View and the keyboard, and takes what they paint to the game. */
final class Brushes implements StrokeTool.Surface {
  private final Shell shell;
  private final BattleModel model;
  private final BattleBoard board;
  private final Playback playback;
  private final Tool red;
  private final Tool blue;

  /** What Space paints: the last brush that was in hand, which View does not replace. */
  private Colour chosen = Colour.RED;

  Brushes(Shell shell, BattleModel model, BattleBoard board, Playback playback) {
    this.shell = shell;
    this.model = model;
    this.board = board;
    this.playback = playback;
    red = addBrush("battle.red", "square", "1", Colour.RED);
    blue = addBrush("battle.blue", "circle", "2", Colour.BLUE);
    addBrush("battle.erase", "eraser", "E", Colour.EMPTY);
    BoardCanvas canvas = board.canvas();
    add("battle.view", "hand", "H", new HandTool(canvas));
    canvas.setTool(red);
    canvas.cursor().handle(at -> dot(at, chosen), at -> dot(at, Colour.EMPTY), this::describe);
    // Whoever takes up a challenge is about to draw in their own colour.
    canvas.view().watch(model::turn, this::takeUp);
  }

  /** The side whose brush was last in hand, with red for the eraser. */
  Colour side() {
    return chosen == Colour.EMPTY ? Colour.RED : chosen;
  }

  @Override
  public void hold() {
    playback.hold(true);
  }

  @Override
  public boolean preview(Stroke stroke, int state) {
    if (model.game().whyNoEdit() == null) {
      board.preview(model.game().painted(onField(stroke), Colour.ofState(state)).armies());
    }
    return true;
  }

  @Override
  public void commit(Stroke stroke, int state) {
    cancel();
    model.advise(paint(onField(stroke), Colour.ofState(state)));
  }

  @Override
  public void cancel() {
    playback.hold(false);
    board.preview(null);
  }

  /** Paints as much of a stroke as is allowed, and gives the reason if that is not all of it. */
  @Nullable Message paint(Stroke stroke, Colour ink) {
    Message refusal = model.game().whyNoEdit();
    if (refusal != null) {
      return refusal;
    }
    BattleSession.Painting painting = model.game().painted(stroke, ink);
    model.change(game -> game.commit(painting.armies()));
    return painting.objection();
  }

  private Tool addBrush(String key, String icon, String shortcut, Colour ink) {
    Tool strokes = new StrokeTool(board.canvas(), ink.state(), this);
    Tool brush =
        pointer -> {
          Message refusal = model.game().whyNoEdit();
          if (refusal != null) {
            model.advise(refusal);
          }
          return refusal == null ? strokes.begin(pointer) : null;
        };
    add(key, icon, shortcut, brush)
        .styled(ink.id())
        .onRender(() -> chosen = board.canvas().tool() == brush ? ink : chosen);
    return brush;
  }

  private View add(String key, String icon, String shortcut, Tool tool) {
    shell.shortcuts().add(shortcut, key, () -> board.canvas().setTool(tool));
    return board.tools().add(key, icon, tool);
  }

  private void takeUp(Colour turn) {
    if (turn != Colour.EMPTY) {
      board.canvas().setTool(turn == Colour.RED ? red : blue);
    }
  }

  private Stroke onField(Stroke stroke) {
    Cell first = board.onField(new Cell(stroke.x(), stroke.y()));
    return new Stroke(first.x(), first.y(), stroke.points());
  }

  private void dot(Cell cell, Colour ink) {
    commit(new Stroke(cell.x(), cell.y()), ink.state());
  }

  private void describe(Cell cell) {
    Cell at = board.onField(cell);
    Colour colour = model.game().armies().at(at.x().intValue(), at.y().intValue());
    shell.announce(board.place("battle.cursor." + colour.id(), cell));
  }
}
