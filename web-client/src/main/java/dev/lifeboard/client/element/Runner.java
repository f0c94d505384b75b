package dev.lifeboard.client.element;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.FlashGuard;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.life.board.AgeColouring;
import dev.lifeboard.client.life.scripting.ScriptingApi;
import dev.lifeboard.client.life.session.ChangeKind;
import dev.lifeboard.client.life.session.LiveBoard;
import dev.lifeboard.client.life.session.SmallSession;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.life.worker.SessionStatus;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.client.worker.SliceLoop;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Raster;
import java.math.BigInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** Runs one element's session, paints it while it is in view, and tells the page what it does. */
final class Runner implements LiveBoard.Listener {
  /** After this many slices without a rest, the faster engine is worth fetching. */
  private static final int HEAVY_SLICES = 12;

  /** The generations on the way to another are not shown, unless the way is long. */
  private static final double JUMP_FRAME_MILLIS = 500;

  final SmallSession session = new SmallSession(Engine::open);
  final ElementColours colours = new ElementColours();
  final BoardCanvas canvas;
  final Aim aim;
  final View view = View.of("div.player");

  private final HTMLElement host;
  private final Notices notices;
  private final LiveBoard board = session.board();
  private final AgeColouring colouring = new AgeColouring();
  private Consumer<StatusReport> reporter = report -> {};
  private @Nullable Status status;
  private BigInteger announced = BigInteger.ZERO;
  private boolean inView;
  private boolean stale = true;
  private boolean fast = Rest.isHere();
  private int busySlices;
  private int starts;
  private double jumpFrameAt;

  Runner(HTMLElement host, Notices notices) {
    this.host = host;
    this.notices = notices;
    FlashGuard guard = new FlashGuard(colouring, session.player()::isPlaying);
    canvas = new BoardCanvas(guard);
    guard.explainOn(canvas, notices, "player.softened");
    aim = new Aim(canvas, board);
    canvas.onCameraChange(() -> stale = true);
    canvas.prepareWith(this::prepare);
    view.watch(colours::current, now -> canvas.recolour());
    board.listen(this);
    session.player().hide(true);
  }

  Status status() {
    if (status == null) {
      StatusReport report = SessionStatus.of(board, session.player());
      report.starts = starts;
      report.first = PackedNumber.of(session.first());
      reporter.accept(report);
      status = new Status(report);
    }
    return status;
  }

  /** Lets a script's host add to every status. */
  void addToStatus(Consumer<StatusReport> more) {
    reporter = more;
  }

  /** Every change to the session goes through here. */
  void tell(Consumer<SmallSession> command) {
    command.accept(session);
    status = null;
    jumpFrameAt = Performance.now() + JUMP_FRAME_MILLIS;
    canvas.repaint();
    Scheduler.wake(this);
  }

  void setPlaying(boolean playing) {
    tell(playing ? SmallSession::play : paused -> paused.player().pause());
  }

  /** Completes on arrival, or wherever the board is when something else interrupts. */
  Later<Boolean> seek(BigInteger generation) {
    Later<Boolean> arrived = new Later<>();
    Consumer<@Nullable Message> ended =
        problem ->
            // What follows may give the session new orders, so it waits until this one is over.
            HostEvents.soon(
                nothing -> {
                  announce();
                  if (problem == null) {
                    arrived.complete(true);
                  } else {
                    arrived.fail(problem);
                  }
                });
    tell(seeking -> seeking.seek(generation, ended));
    return arrived;
  }

  boolean isInView() {
    return inView;
  }

  /** Out of view, play waits and the canvas gives up its pixels. */
  void setInView(boolean now) {
    inView = now;
    tell(watched -> watched.player().hide(!now));
    ((HTMLCanvasElement) canvas.view().element()).setWidth(now ? canvas.camera().width() : 0);
    if (now) {
      view.render();
      canvas.measure();
      canvas.paint();
    }
  }

  void render() {
    view.render();
  }

  /**
   * As {@link Playback#slice}. One board's fault must not stop the others, which share the loop.
   */
  double slice(double millis) {
    boolean wasStill = session.player().isStill();
    double wait = SliceLoop.IDLE;
    try {
      speedUpIfHeavy();
      wait = session.slice(SliceLoop.budget(millis));
    } catch (InputException refusal) {
      notices.warn("halt", refusal.problem());
    } catch (RuntimeException fault) {
      setPlaying(false);
      notices.warn("halt", Message.of("worker.stopped"));
    }
    busySlices = wait == 0 ? busySlices + 1 : 0;
    if (session.player().isStill() != wasStill) {
      advanced();
    }
    return wait;
  }

  /** If the second file cannot be had, the board simply goes on as it is. */
  private void speedUpIfHeavy() {
    if (fast || busySlices < HEAVY_SLICES) {
      return;
    }
    if (Rest.isHere()) {
      fast = true;
      board.runOn(Engine::open);
    } else {
      Rest.prefetch();
    }
  }

  @Override
  public void advanced() {
    stale = true;
    status = null;
    if (inView) {
      canvas.repaint();
    }
  }

  @Override
  public void changed(ChangeKind change) {
    starts += change == ChangeKind.START ? 1 : 0;
    advanced();
  }

  private boolean prepare() {
    if (!inView) {
      return false;
    }
    Colours.choose(colours.current());
    if (stale && (session.player().jump() == null || Performance.now() >= jumpFrameAt)) {
      jumpFrameAt = Performance.now() + JUMP_FRAME_MILLIS;
      draw();
      announce();
      Redraw.request();
    }
    return true;
  }

  private void draw() {
    aim.keepUp();
    Viewport viewport = canvas.camera().viewport();
    Raster raster = viewport.raster();
    board.draw(raster);
    colouring.describeNext(status());
    canvas.show(new Frame(viewport, raster.samples()));
    session.see(raster.samples(), Performance.now());
    stale = false;
  }

  private void announce() {
    if (!board.generation().equals(announced)) {
      announced = board.generation();
      dispatch("generation");
    }
  }

  /** Sends the page an event about the board as it is now. */
  void dispatch(String type) {
    HostEvents.dispatch(
        host,
        type,
        Data.create()
            .put("generation", ScriptingApi.exact(board.generation()))
            .put("population", ScriptingApi.exact(status().population())));
  }
}
