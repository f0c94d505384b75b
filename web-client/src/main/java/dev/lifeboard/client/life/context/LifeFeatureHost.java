package dev.lifeboard.client.life.context;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.HandTool;
import dev.lifeboard.client.canvas.Tool;
import dev.lifeboard.client.life.board.BoardHost;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.worker.Handlers;

/** Answers the Life page's features from its board, its worker and its storage. */
public final class LifeFeatureHost extends BoardHost {
  private final LifeContext life;
  private final Tool inspector;
  private Tool toolBefore;

  public LifeFeatureHost(LifeContext life) {
    super(life.simulation(), life.board());
    Handlers handlers = handlers();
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
    handlers.on(PageProtocol.SHARE, document -> life.persistence().share(() -> Later.of(document)));
    handlers.on(PageProtocol.STAMP_TEXT, text -> life.editing().stamp(text.stringValue()));
    handlers.on(PageProtocol.INSPECT, on -> setInspecting(on.booleanValue()));
    handlers.on(PageProtocol.LOOK_AT, box -> life.canvas().fit(box.unpack()));
    handlers.run(PageProtocol.CLOSE_SHEET, life.shell().panel()::closeSheet);
  }

  @Override
  protected boolean isInspecting() {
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
