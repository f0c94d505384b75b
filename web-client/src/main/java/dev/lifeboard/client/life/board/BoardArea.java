package dev.lifeboard.client.life.board;

import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.FlashGuard;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.ToolBar;
import dev.lifeboard.client.canvas.ZoomBar;
import dev.lifeboard.client.feature.FeatureLoader;
import dev.lifeboard.client.life.bridge.ShapesHost;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedCamera;
import dev.lifeboard.client.protocol.PackedFrame;
import dev.lifeboard.client.protocol.life.FrameReport;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.ViewRequest;
import dev.lifeboard.client.shell.BoardKeys;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Geometry;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Keeps the canvas and the worker in step: the camera goes one way, and frames the other. */
public final class BoardArea {
  private static final Box AROUND_ORIGIN = Box.of(-32, -24, 64, 48);

  private final Simulation simulation;
  private final AgeColouring colouring = new AgeColouring();
  private final BoardCanvas canvas;
  private final ToolBar tools;
  private final FeatureLoader script;
  private boolean following;

  /** Views sent and not yet answered; frames that arrive meanwhile were aimed by an older one. */
  private int viewsInFlight;

  public BoardArea(Shell shell, Simulation simulation) {
    View stage = shell.stage();
    Notices notices = shell.notices();
    this.simulation = simulation;
    FlashGuard flashGuard = new FlashGuard(colouring, () -> simulation.status().isPlaying());
    canvas = new BoardCanvas(flashGuard);
    canvas.avoidEdges();
    flashGuard.explainOn(canvas, notices, "canvas.softened");
    BoardKeys.install(shell.shortcuts(), canvas, this::fit);
    tools = new ToolBar(canvas);
    View follow = Controls.iconButton("life.follow", "locate-fixed", () -> follow(!following));
    follow
        .state("aria-pressed", () -> following)
        .visible(() -> simulation.status() != Status.NONE && !canvas.field().isFinite());
    stage.add(canvas.view(), tools.view(), ZoomBar.of(canvas, this::fit).add(follow));
    canvas.onCameraChange(this::sendView);
    canvas.onPan(() -> following = false);
    simulation.onStatus(this::hear);
    simulation.link().on(LifeProtocol.FRAME, this::show);
    ShapesHost host = this::useShapes;
    new FeatureLoader(
            "shapes", host, notices, () -> simulation.status().geometry() != Geometry.SQUARE)
        .follow(stage);
    script =
        new FeatureLoader(
                "script",
                new BoardHost(simulation, this),
                notices,
                () -> simulation.status().report().scripted)
            .follow(stage);
  }

  /** The feature that follows the script in a pattern's comments. */
  public FeatureLoader script() {
    return script;
  }

  private void useShapes(ShapesHost.Painter painter) {
    BoardPainter.useShapes(
        (context, camera, cells, pixels) ->
            painter.paint(
                context,
                PackedCamera.of(camera),
                PackedFrame.of(new Frame(cells, new byte[0])),
                pixels));
    canvas.repaint();
  }

  public BoardCanvas canvas() {
    return canvas;
  }

  public ToolBar tools() {
    return tools;
  }

  public boolean coloursByAge() {
    return colouring.isAgeing();
  }

  public void colourByAge(boolean on) {
    colouring.setAgeing(on);
    canvas.recolour();
  }

  /** Shows the whole field, or where it is endless the whole pattern. */
  public void fit() {
    if (canvas.field().isFinite()) {
      canvas.fit(Box.of(canvas.field()));
    } else {
      simulation.run(LifeProtocol.FIT);
    }
  }

  private void fit(@Nullable PackedBox cells) {
    canvas.fit(cells == null ? AROUND_ORIGIN : cells.unpack());
  }

  private void follow(boolean on) {
    following = on;
    sendView();
  }

  private void sendView() {
    viewsInFlight++;
    ViewRequest view = ViewRequest.of(canvas.camera(), following);
    simulation.link().call(LifeProtocol.VIEW, view).always(() -> viewsInFlight--);
  }

  private void hear(Status before, Status now) {

    if (now.geometry() != canvas.camera().geometry()) {
      canvas.setGeometry(now.geometry());
    }
    if (!now.field().equals(canvas.field())) {
      canvas.setField(now.field());
      follow(false);
    }
    if (now.report().framings > before.report().framings) {
      fit(now.report().framed);
    }
  }

  private void show(FrameReport frame) {
    colouring.describeNext(simulation.status());
    if (following && viewsInFlight == 0 && frame.aim != null) {
      canvas.track(frame.aim.aim(canvas.camera()));
    }
    canvas.show(frame.frame.unpack());
    Window.requestAnimationFrame(time -> simulation.link().call(LifeProtocol.SHOWN));
  }
}
