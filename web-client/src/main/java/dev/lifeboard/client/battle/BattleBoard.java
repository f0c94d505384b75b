package dev.lifeboard.client.battle;

import dev.lifeboard.client.battle.session.BattleSession;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.FlashGuard;
import dev.lifeboard.client.canvas.ToolBar;
import dev.lifeboard.client.canvas.ZoomBar;
import dev.lifeboard.client.player.PlayerSlots;
import dev.lifeboard.client.shell.BoardKeys;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Keeps the canvas showing the game, or a stroke's effect on it while one is being drawn. */
final class BattleBoard {
  private final BattleModel model;
  private final ArmyPainter painter = new ArmyPainter();
  private final FlashGuard flashGuard;
  private final BoardCanvas canvas;
  private final ToolBar tools;
  private @Nullable Armies preview;
  private @Nullable Setup drawnStart;
  private int drawnGeneration;

  BattleBoard(Shell shell, BattleModel model, Playback playback) {
    this(shell.stage(), model, playback);
    BoardKeys.install(shell.shortcuts(), canvas, this::fit);
    flashGuard.explainOn(canvas, shell.notices(), "canvas.softened");
    shell.settings().add(FlashGuard.setting(allowed -> canvas.recolour()));
  }

  BattleBoard(PlayerSlots screen, BattleModel model, Playback playback) {
    this(screen.stage(), model, playback);
    flashGuard.explainOn(canvas, screen.notices(), "player.softened");
  }

  private BattleBoard(View stage, BattleModel model, Playback playback) {
    this.model = model;
    flashGuard = new FlashGuard(painter, playback::isRunning);
    canvas = new BoardCanvas(flashGuard);
    tools = new ToolBar(canvas);
    View position = View.of("p.floating.position").attr("aria-hidden", "true").say(this::position);
    stage.add(canvas.view(), tools.view(), ZoomBar.of(canvas, this::fit), position);
    canvas.addOverlay(
        (context, camera) -> {
          context.setGlobalAlpha(flashGuard.opacity());
          painter.draw(context, camera);
        });
    canvas.addOverlay(this::markHalves);
    canvas.onCameraChange(this::draw);
    model.onChange(this::follow);
  }

  private void fit() {
    canvas.fit(Box.of(canvas.field()));
  }

  BoardCanvas canvas() {
    return canvas;
  }

  ToolBar tools() {
    return tools;
  }

  Armies shown() {
    return preview == null ? model.game().armies() : preview;
  }

  /** Shows these armies in place of the game's until it changes, or with null until now. */
  void preview(@Nullable Armies armies) {
    preview = armies;
    draw();
  }

  /** A cell of the canvas, in the columns and rows that the engine counts from 0. */
  Cell onField(Cell cell) {
    return cell.moved(-canvas.field().left(), -canvas.field().top());
  }

  /** Says where a cell of the canvas is as people count here, from 1. */
  Message place(String key, Cell cell) {
    Cell counted = onField(cell).moved(1, 1);
    return Message.of(key, counted.x(), counted.y());
  }

  private @Nullable Message position() {
    Cell cell = canvas.pointedCell();
    return cell == null || !cell.isOn(canvas.field()) ? null : place("battle.position", cell);
  }

  private void follow() {
    preview = null;
    canvas.setField(ArmyPainter.fieldOf(model.game().start()));
    draw();
  }

  @SuppressWarnings("ReferenceEquality") // An equal start that was fixed anew is a new battle.
  private void draw() {
    BattleSession game = model.game();
    int elapsed = game.start() == drawnStart ? game.generation() - drawnGeneration : -1;
    drawnStart = game.start();
    drawnGeneration = game.generation();
    canvas.show(painter.frame(shown(), canvas.camera(), elapsed));
  }

  /** Before a challenge is fought, the half that the player may draw in has their colour. */
  private void markHalves(CanvasRenderingContext2D context, Camera camera) {
    Colour turn = model.turn();
    if (turn == Colour.EMPTY || model.game().generation() > 0) {
      return;
    }
    Topology field = canvas.field();
    int left = field.left() + Challenge.firstColumn(turn, field.width());
    BoardPainter.trace(
        context, camera, Box.of(left, field.top(), field.width() / 2, field.height()));
    String colour = Colours.css(ArmyPainter.colourOf(turn));
    context.setFillStyle(colour + "10");
    context.fill();
    context.setStrokeStyle(colour + "a0");
    context.setLineWidth(2 * camera.ratio());
    context.stroke();
  }
}
