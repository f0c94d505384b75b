package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.life.session.ChangeKind;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.life.session.LiveBoard;
import dev.lifeboard.client.life.session.Playback;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.Request;
import dev.lifeboard.client.protocol.life.FrameReport;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.protocol.life.ViewRequest;
import dev.lifeboard.client.worker.SliceLoop;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Raster;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/**
 * Lends the player its time and keeps the page informed: a status after every command, and a frame
 * when there is something new to see and the page has shown the last one.
 */
final class FramePublisher implements LiveBoard.Listener {
  private static final double PLAY_SLICE_MILLIS = 8;
  private static final double JUMP_SLICE_MILLIS = 16;

  /** Between frames the run gets this many times as long as a frame took. */
  private static final double PLAY_REST_FACTOR = 3;

  private static final double JUMP_REST_FACTOR = 100;

  /** Also slow enough that a jump under a B0 rule does not flash. */
  private static final double JUMP_REPORT_MILLIS = 500;

  private static final double FOLLOW_SHARE = 0.8;

  private final WorkerHost host;
  private final LifeSession session;
  private final LiveBoard board;
  private final SliceLoop loop = new SliceLoop(this::slice);
  private final List<Consumer<StatusReport>> reporters = new ArrayList<>();
  private final ForecastCommands forecasts;
  private @Nullable Camera camera;
  private boolean following;
  private boolean stale = true;
  private boolean unshown;
  private double lastFrameAt;
  private double frameMillis;
  private double jumpReportAt;
  private int changes;
  private int starts;
  private int framings;
  private @Nullable Box framed;

  FramePublisher(WorkerHost host, LifeSession session) {
    this.host = host;
    this.session = session;
    this.board = session.board();
    board.listen(this);
    forecasts = new ForecastCommands(board);
    forecasts.register(host, this);
    host.on(LifeProtocol.VIEW, this::look);
    host.run(LifeProtocol.FIT, this::reframe);
    host.run(LifeProtocol.SHOWN, () -> unshown = false);
    host.beforeReply(this::afterCommand);
  }

  /** Lets a feature add to every status. */
  void addToStatus(Consumer<StatusReport> reporter) {
    reporters.add(reporter);
  }

  /** Has another frame sent, although neither the board nor the view has changed. */
  void refresh() {
    stale = true;
  }

  /** Has the page bring the whole board into view. */
  void reframe() {
    framings++;
    framed = board.extent();
  }

  /** Sends the status now, as is needed before a reply that comes in a later turn. */
  void sendStatus() {
    host.emit(LifeProtocol.STATUS, status());
  }

  /** Does a slice of the player's work at once. */
  double run() {
    boolean jumping = session.player().jump() != null;
    try {
      return session
          .player()
          .slice(SliceLoop.budget(jumping ? JUMP_SLICE_MILLIS : PLAY_SLICE_MILLIS));
    } catch (InputException refusal) {
      host.emit(LifeProtocol.HALTED, PackedText.of(refusal.problem()));
      sendStatus();
      return Playback.IDLE;
    }
  }

  @Override
  public void advanced() {
    stale = true;
  }

  @Override
  public void changed(ChangeKind change) {
    stale = true;
    changes++;
    if (change == ChangeKind.START) {
      starts++;
      if (!board.topology().isFinite() && !isInSight(board.occupied())) {
        reframe();
      }
    }
  }

  private boolean isInSight(@Nullable Box cells) {
    if (cells == null || camera == null) {
      return true;
    }
    return camera.shows(cells) && camera.fitted(cells, 0.1, 1).zoom() <= camera.zoom();
  }

  private void look(ViewRequest view) {
    camera = view.camera.unpack();
    following = view.follow;
    stale = true;
  }

  private void afterCommand(Request request) {
    if (!request.is(LifeProtocol.VIEW) && !request.is(LifeProtocol.SHOWN)) {
      sendStatus();
    }
    loop.wake();
  }

  private double slice() {
    if (session.player().jump() == null) {
      jumpReportAt = Performance.now() + JUMP_REPORT_MILLIS;
    }
    double workWait = run();
    double frameWait = offerFrame();
    return workWait < 0 || frameWait < 0
        ? Math.max(workWait, frameWait)
        : Math.min(workWait, frameWait);
  }

  /** Sends a frame if one is due, and otherwise says how long until it is, if ever. */
  private double offerFrame() {
    double now = Performance.now();
    double restFactor = session.player().isPlaying() ? PLAY_REST_FACTOR : 0;
    if (session.player().jump() != null) {
      if (now < jumpReportAt) {
        return jumpReportAt - now;
      }
      jumpReportAt = now + JUMP_REPORT_MILLIS;
      sendStatus();
      restFactor = JUMP_REST_FACTOR;
    }
    if (!stale || unshown || camera == null) {
      return SliceLoop.IDLE;
    }
    double dueAt = lastFrameAt + restFactor * frameMillis;
    if (now < dueAt) {
      return dueAt - now;
    }
    sendFrame(camera);
    lastFrameAt = Performance.now();
    frameMillis = lastFrameAt - now;
    return SliceLoop.IDLE;
  }

  /** Following happens here, since a fast pattern would outrun a camera on the page. */
  private void sendFrame(Camera asked) {
    Box cells = following ? board.bounds() : null;
    Camera aimed = cells == null ? asked : asked.fitted(cells, FOLLOW_SHARE, asked.zoom());
    Viewport viewport = aimed.viewport();
    Raster raster = viewport.raster();
    board.draw(raster);
    host.emit(
        LifeProtocol.FRAME,
        FrameReport.of(
            new Frame(viewport, raster.samples()),
            status(),
            cells == null ? null : aimed,
            forecasts.of(raster, viewport)));
    camera = aimed;
    stale = false;
    unshown = true;
  }

  private StatusReport status() {
    StatusReport status = SessionStatus.of(session);
    status.changes = changes;
    status.starts = starts;
    status.framings = framings;
    status.framed = framed == null ? null : PackedBox.of(framed);
    reporters.forEach(reporter -> reporter.accept(status));
    return status;
  }
}
