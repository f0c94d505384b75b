package dev.lifeboard.client.life.board;

import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.life.bridge.LifeHost;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.protocol.PackedCamera;
import dev.lifeboard.client.protocol.Request;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.protocol.life.PageState;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.worker.Handlers;
import org.teavm.jso.dom.html.HTMLElement;

/** Answers a feature from the board and its worker. */
public class BoardHost implements LifeHost {
  private final Simulation simulation;
  private final BoardArea board;
  private final Handlers handlers = new Handlers();

  public BoardHost(Simulation simulation, BoardArea board) {
    this.simulation = simulation;
    this.board = board;
    BoardCanvas canvas = board.canvas();
    handlers.run(PageProtocol.REPAINT, canvas::repaint);
    handlers.on(PageProtocol.LOOK, aim -> canvas.look(aim.aim(canvas.camera())));
    handlers.on(
        PageProtocol.RECOLOUR,
        colours -> {
          Colours.choose(colours);
          canvas.recolour();
        });
  }

  /** For a part of the page that answers a command of {@link PageProtocol} itself. */
  public Handlers handlers() {
    return handlers;
  }

  @Override
  public HTMLElement board() {
    return board.canvas().view().element();
  }

  @Override
  public StatusReport status() {
    return simulation.status().report();
  }

  @Override
  public PageState state() {
    Cell cell = board.canvas().pointedCell();
    return PageState.of(
        board.canvas().camera(),
        cell == null ? null : cell.box(),
        isInspecting(),
        board.coloursByAge(),
        board.canvas().isFitted());
  }

  @Override
  public void send(Request request, Callback answer) {
    Handlers.reply(
        request,
        handlers.has(request)
            ? handlers.handle(request)
            : simulation.link().send(request.command, request.argument),
        answer);
  }

  @Override
  public void onFrame(Callback listener) {
    simulation.link().on(LifeProtocol.FRAME, frame -> listener.accept(frame));
  }

  @Override
  public void addOverlay(Painter painter) {
    board.canvas().addOverlay((context, camera) -> painter.draw(context, PackedCamera.of(camera)));
  }

  protected boolean isInspecting() {
    return false;
  }
}
