package dev.lifeboard.client.life.board;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.BoardKeys;
import dev.lifeboard.client.canvas.FlashGuard;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.ToolBar;
import dev.lifeboard.client.canvas.ZoomBar;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.player.PlayerSlots;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.client.worker.Wire;
import dev.lifeboard.engine.pattern.Box;
import org.teavm.jso.browser.Window;

/** Keeps the canvas and the worker in step: the camera goes one way, and frames the other. */
public final class BoardArea {
  private static final Box AROUND_ORIGIN = Box.of(-32, -24, 64, 48);

  private final Simulation simulation;
  private final AgeColouring colouring = new AgeColouring();
  private final FlashGuard softening;
  private final BoardCanvas canvas;
  private final ToolBar tools;
  private boolean following;

  /** Views sent and not yet answered; frames that arrive meanwhile were aimed by an older one. */
  private int viewsInFlight;

  public BoardArea(Shell shell, Simulation simulation) {
    this(shell.stage(), simulation);
    canvas.avoidEdges();
    softening.explainOn(canvas, shell.notices(), "canvas.softened");
    BoardKeys.install(shell.shortcuts(), canvas, this::fit);
  }

  public BoardArea(PlayerSlots screen, Simulation simulation) {
    this(screen.stage(), simulation);
    softening.explainOn(canvas, screen.notices(), "player.softened");
  }

  private BoardArea(View stage, Simulation simulation) {
    this.simulation = simulation;
    softening = new FlashGuard(colouring, () -> simulation.status().isPlaying());
    canvas = new BoardCanvas(softening);
    tools = new ToolBar(canvas);
    View follow = Controls.iconButton("life.follow", "locate-fixed", () -> follow(!following));
    follow
        .state("aria-pressed", () -> following)
        .visible(() -> simulation.status() != Status.NONE && !canvas.field().isFinite());
    stage.add(canvas.view(), tools.view(), ZoomBar.of(canvas, this::fit).add(follow));
    canvas.onCameraChange(this::sendView);
    canvas.onPan(() -> following = false);
    simulation.onStatus(this::hear);
    simulation.link().on("frame", this::show);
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

  /** Shows the whole field, or on the plane the whole pattern. */
  public void fit() {
    if (canvas.field().isFinite()) {
      canvas.fit(Box.of(canvas.field()));
    } else {
      simulation.link().call("describe").then(status -> canvas.fit(boxIn(status, "bounds")));
    }
  }

  private static Box boxIn(Data data, String key) {
    return data.has(key) ? Wire.box(data.child(key)) : AROUND_ORIGIN;
  }

  private void follow(boolean on) {
    following = on;
    sendView();
  }

  private void sendView() {
    viewsInFlight++;
    Data view = canvas.camera().toData().put("follow", following);
    simulation.link().call("view", view).always(() -> viewsInFlight--);
  }

  private void hear(Status before, Status now) {

    if (!now.field().equals(canvas.field())) {
      canvas.setField(now.field());
      follow(false);
    }
    if (now.data().integer("framings") > before.data().integer("framings")) {
      canvas.fit(boxIn(now.data(), "framed"));
    }
  }

  private void show(Data frame) {
    colouring.describeNext(simulation.status());
    if (following && viewsInFlight == 0 && frame.has("aim")) {
      canvas.track(canvas.camera().aimed(frame.child("aim")));
    }
    canvas.show(Frame.from(frame));
    Window.requestAnimationFrame(time -> simulation.link().call("shown"));
  }
}
