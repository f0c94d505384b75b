package dev.lifeboard.client.battle;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.editor.Clip;
import dev.lifeboard.client.editor.GhostBar;
import dev.lifeboard.client.editor.GhostTool;
import dev.lifeboard.client.editor.PieceKeys;
import dev.lifeboard.client.editor.Sprite;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.PasteMode;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.pattern.Transform;
import dev.lifeboard.engine.rule.Topology;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Carries a Life pattern over the field as a ghost, and lands it in one side's colour. */
final class Stamper implements GhostTool.Owner, Sprite.Cells {
  private final Shell shell;
  private final BattleModel model;
  private final BattleBoard board;
  private final GhostTool ghost;
  private Clip piece = new Clip(Box.of(0, 0, 1, 1), Pattern.EMPTY);
  private Colour ink = Colour.RED;
  private @Nullable Message objection;

  Stamper(Shell shell, BattleModel model, BattleBoard board) {
    this.shell = shell;
    this.model = model;
    this.board = board;
    ghost = new GhostTool(shell, board.canvas(), this);
    board.canvas().addOverlay(this::fadeField);
    board.canvas().addOverlay(ghost);
    PieceKeys.addTurns(shell.shortcuts(), this::turn, PieceKeys.GHOST, ghost::isShown);
    shell.state("editing", ghost::isShown);
    // A challenge that begins meanwhile says which colour there is to be.
    shell.stage().watch(model::turn, turn -> recolour(turn == Colour.EMPTY ? ink : turn));
    View note = View.of("div.note", View.of("p").attr("role", "alert").say(() -> objection));
    View side =
        Controls.segmented(
            "battle.stamp.side",
            List.of(Colour.RED.id(), Colour.BLUE.id()),
            () -> ink.id(),
            id -> recolour(id.equals(Colour.RED.id()) ? Colour.RED : Colour.BLUE));
    GhostBar bar = new GhostBar(ghost, board.canvas());
    // A click would leave the focus on the choice, and with it the arrows that should nudge.
    side.on("pointerup", event -> Window.setTimeout(bar.place().element()::focus, 0));
    shell
        .stage()
        .add(
            bar.view(
                note.visible(() -> objection != null),
                this::turn,
                side.visible(() -> model.challenge() == null)));
  }

  /**
   * Takes up some cells, in this colour unless a challenge says which.
   *
   * @throws InputException if they could land nowhere
   */
  void take(Pattern cells, Colour wanted) {
    Box box = model.game().roomFor(cells);
    Challenge challenge = model.challenge();
    carry(new Clip(box, cells), challenge == null ? wanted : challenge.turn());
    shell.panel().closeSheet();
    Topology field = board.canvas().field();
    ghost.appear(
        challenge == null
            ? board.canvas().camera().centre()
            : Cell.of(
                field.left() + Challenge.firstColumn(ink, field.width()) + field.width() / 4, 0));
  }

  boolean isShown() {
    return ghost.isShown();
  }

  @Override
  public void land(Box box, PasteMode mode) {
    List<Clip> copies = piece.at(box.x(), box.y()).copiesOn(board.canvas().field());
    objection = model.attempt(game -> game.stamp(copies, ink));
    if (objection == null) {
      ghost.hide();
      model.advise(null);
    }
  }

  @Override
  public void dismiss() {
    ghost.hide();
  }

  @Override
  public void announcePlace(Box box) {
    shell.announce(board.place("battle.position", new Cell(box.x(), box.y())));
  }

  @Override
  public Later<Frame> frame(Viewport viewport) {
    Raster raster = viewport.raster();
    piece.cells().draw(raster);
    return Later.of(new Frame(viewport, raster.samples()));
  }

  @Override
  public int colourOf(Frame frame, int sample) {
    return ArmyPainter.colourOf(ink);
  }

  /** The ghost has an army's colour, so the cells under it are faded. */
  private void fadeField(CanvasRenderingContext2D context, Camera camera) {
    if (ghost.isShown()) {
      context.setGlobalAlpha(0.75);
      Sprite.blank(context, camera, ghost.box());
    }
  }

  private void turn(Transform turn) {
    if (ghost.isShown()) {
      carry(piece.turned(turn), ink);
    }
  }

  private void recolour(Colour side) {
    if (ghost.isShown()) {
      carry(piece, side);
    }
  }

  private void carry(Clip next, Colour side) {
    piece = next;
    ink = side;
    objection = null;
    ghost.show(new Sprite(board.canvas(), this, piece.box()));
  }
}
