package dev.lifeboard.client.life.context;

import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.HandTool;
import dev.lifeboard.client.canvas.Tool;
import dev.lifeboard.client.life.bridge.LifeHost;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.PackedCamera;
import dev.lifeboard.client.protocol.Request;
import dev.lifeboard.client.protocol.Response;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.protocol.life.PageState;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.worker.Handlers;
import org.teavm.jso.dom.html.HTMLElement;

/** Answers the Life page's features from its board, its worker and its storage. */
public final class LifeFeatureHost implements LifeHost {
  private final LifeContext life;
  private final Handlers handlers = new Handlers();
  private final Tool inspector;
  private Tool toolBefore;

  public LifeFeatureHost(LifeContext life) {
    this.life = life;
    inspector = new HandTool(life.canvas(), "help");
    toolBefore = life.canvas().tool();
    handlers.answerLater(PageProtocol.DOCUMENT, none -> life.persistence().document());
    handlers.answerLater(
        PageProtocol.OPEN,
        open ->
            life.persistence()
                .openDocument(open.document, open.origin())
                .map(status -> None.get()));
    handlers.on(PageProtocol.STAMP_TEXT, text -> life.editing().stamp(text.stringValue()));
    handlers.on(PageProtocol.INSPECT, on -> setInspecting(on.booleanValue()));
    handlers.on(PageProtocol.LOOK_AT, box -> life.canvas().fit(box.unpack()));
    handlers.run(PageProtocol.REPAINT, life.canvas()::repaint);
    handlers.run(PageProtocol.CLOSE_SHEET, life.shell().panel()::closeSheet);
  }

  /** For a part of the page that answers a command of {@link PageProtocol} itself. */
  public Handlers handlers() {
    return handlers;
  }

  @Override
  public HTMLElement board() {
    return life.canvas().view().element();
  }

  @Override
  public StatusReport status() {
    return life.status().report();
  }

  @Override
  public PageState state() {
    Cell cell = life.canvas().pointedCell();
    return PageState.of(
        life.canvas().camera(),
        cell == null ? null : cell.box(),
        isInspecting(),
        life.board().coloursByAge());
  }

  @Override
  public void send(Request request, Callback answer) {
    (handlers.has(request)
            ? handlers.handle(request)
            : life.simulation().link().send(request.command, request.argument))
        .then(body -> answer.accept(Response.success(request.id, body)))
        .otherwise(problem -> answer.accept(Response.failure(request.id, problem)));
  }

  @Override
  public void onFrame(Callback listener) {
    life.simulation().link().on(LifeProtocol.FRAME, frame -> listener.accept(frame));
  }

  @Override
  public void addOverlay(Painter painter) {
    life.canvas().addOverlay((context, camera) -> painter.draw(context, PackedCamera.of(camera)));
  }

  private boolean isInspecting() {
    return inspector.equals(life.canvas().tool());
  }

  private void setInspecting(boolean on) {
    if (on != isInspecting()) {
      Tool next = on ? inspector : toolBefore;
      toolBefore = life.canvas().tool();
      life.canvas().setTool(next);
    }
  }
}
