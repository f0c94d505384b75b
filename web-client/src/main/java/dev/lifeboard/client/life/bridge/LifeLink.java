package dev.lifeboard.client.life.bridge;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Overlay;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.Request;
import dev.lifeboard.client.protocol.Response;
import dev.lifeboard.client.protocol.life.FrameReport;
import dev.lifeboard.client.protocol.life.OpenRequest;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.protocol.life.PageState;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.ui.Theme;
import dev.lifeboard.client.worker.Channel;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Stands for the Life page in a feature's script, and unpacks its answers. */
public final class LifeLink implements Channel {
  /** A press that strays no further than this, in CSS pixels, is not a drag. */
  private static final double SLOP = 6;

  private final LifeHost host;
  private Status status = Status.NONE;

  public LifeLink(FeatureHost host) {
    this((LifeHost) host.mode());
  }

  public LifeLink(LifeHost host) {
    this.host = host;
  }

  public HTMLElement board() {
    return host.board();
  }

  public PageState state() {
    return host.state();
  }

  public Status status() {
    StatusReport report = host.status();
    if (report != status.report()) {
      status = new Status(report);
    }
    return status;
  }

  public Topology field() {
    return status().field();
  }

  /** The cell of the field that is under the pointer or the keyboard's cursor. */
  public @Nullable Cell pointedCell() {
    PackedBox at = state().pointedCell;
    if (at == null) {
      return null;
    }
    Box box = at.unpack();
    Cell cell = new Cell(box.x(), box.y());
    return cell.isOn(field()) ? cell : null;
  }

  public boolean isInspecting() {
    return state().inspecting;
  }

  public void onFrame(Consumer<FrameReport> listener) {
    host.onFrame(frame -> listener.accept((FrameReport) frame));
  }

  /** Hears a click or a tap on the board that was not a drag. */
  public void onPress(Runnable listener) {
    @Nullable UiEvent[] down = {null};
    board().addEventListener("pointerdown", event -> down[0] = UiEvent.of(event));
    board()
        .addEventListener(
            "pointerup",
            event -> {
              UiEvent from = down[0];
              UiEvent to = UiEvent.of(event);
              if (from != null
                  && from.isPrimary
                  && Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) <= SLOP) {
                listener.run();
              }
            });
  }

  public void addOverlay(Overlay overlay) {
    host.addOverlay(
        (context, camera) -> {
          Theme.follow();
          overlay.draw(context, camera.unpack());
        });
  }

  public Later<None> open(Data document, Origin origin) {
    return call(PageProtocol.OPEN, OpenRequest.of(document, origin))
        .then(opened -> call(PageProtocol.CLOSE_SHEET));
  }

  @Override
  public Later<JSObject> send(String command, JSObject argument) {
    Later<JSObject> later = new Later<>();
    host.send(
        Request.of(0, command, argument),
        answer -> {
          Response response = (Response) answer;
          if (response.problem == null) {
            later.complete(response.body);
          } else {
            later.fail(response.problem.unpack());
          }
        });
    return later;
  }
}
