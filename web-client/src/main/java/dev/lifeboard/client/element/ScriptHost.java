package dev.lifeboard.client.element;

import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.life.bridge.LifeHost;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.script.follow.ScriptFollower;
import dev.lifeboard.client.life.worker.SessionStatus;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.PackedCamera;
import dev.lifeboard.client.protocol.PackedMetadata;
import dev.lifeboard.client.protocol.Request;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.protocol.life.PageState;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.timing.Speed;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.client.worker.Handlers;
import dev.lifeboard.engine.format.PatternFile;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.teavm.jso.dom.html.HTMLElement;

/** Lends one element's board to a {@link ScriptFollower}, as the Life page lends its own. */
final class ScriptHost implements LifeHost {
  private final Runner runner;
  private final Handlers handlers = new Handlers();
  private PackedMetadata words = PackedMetadata.of("", "", List.of(), List.of());
  private Origin origin = Origin.PATTERN;
  private int opened;

  /** A speed that is set as an attribute comes before the script's. */
  ScriptHost(Runner runner, DoubleConsumer suggestSpeed) {
    this.runner = runner;
    runner.addToStatus(this::report);
    BoardCanvas canvas = runner.canvas;
    handlers.on(PageProtocol.LOOK, aim -> canvas.look(aim.aim(canvas.camera())));
    handlers.on(PageProtocol.RECOLOUR, runner.colours::setScripted);
    handlers.answer(LifeProtocol.METADATA, none -> words);
    handlers.answer(
        LifeProtocol.DESCRIBE, none -> SessionStatus.summary(runner.session.board(), List.of()));
    handlers.on(LifeProtocol.PLAY, reducedMotion -> runner.setPlaying(true));
    handlers.run(LifeProtocol.PAUSE, () -> runner.setPlaying(false));
    handlers.answerLater(LifeProtocol.SEEK, to -> runner.seek(to.unpack()).map(at -> None.get()));
    handlers.on(LifeProtocol.LIMIT, at -> runner.tell(session -> session.limit(at.unpack())));
    handlers.on(LifeProtocol.TYPE, typed -> suggestSpeed.accept(Speed.parse(typed.text)));
    View stage = new ScriptFollower(new LifeLink(this)).stage(/* hasPanel= */ false);
    runner.view.onRender(stage::render);
    board().getParentNode().appendChild(stage.element());
  }

  /** Hears of each file that is opened, and whether its script may start play. */
  void open(PatternFile file, boolean mayAutostart) {
    words = PackedMetadata.of(file);
    origin = mayAutostart ? Origin.LINK : Origin.PATTERN;
    runner.tell(session -> opened++);
  }

  private void report(StatusReport status) {
    status.metadata = opened;
    status.fresh = true;
    status.scripted = words.scriptFrame != null;
    status.origin = Ordinals.of(origin);
  }

  @Override
  public HTMLElement board() {
    return runner.canvas.view().element();
  }

  @Override
  public StatusReport status() {
    return runner.status().report();
  }

  @Override
  public PageState state() {
    return PageState.of(runner.canvas.camera(), null, false, true, runner.canvas.isFitted());
  }

  @Override
  public void send(Request request, Callback answer) {
    Handlers.reply(request, handlers.handle(request), answer);
  }

  @Override
  public void onFrame(Callback listener) {
    // A script goes by the status alone.
  }

  @Override
  public void addOverlay(Painter painter) {
    runner.canvas.addOverlay((context, camera) -> painter.draw(context, PackedCamera.of(camera)));
  }
}
