package dev.lifeboard.client.life.timeline;

import dev.lifeboard.client.canvas.ToolBar;
import dev.lifeboard.client.editor.UndoButtons;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.shell.Shortcuts;
import dev.lifeboard.client.ui.View;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;

/** Sets up the ways back: Undo, Redo, Step back and the timeline. */
public final class RewindControls {
  private final Simulation simulation;
  private boolean sliding;

  private RewindControls(Simulation simulation) {
    this.simulation = simulation;
  }

  /**
   * Step back joins the playback {@code buttons}, and the timeline fills the {@code room}. Returns
   * the controls of its graph.
   */
  public static View install(
      Shell shell, Simulation simulation, ToolBar tools, View buttons, View room) {
    RewindControls rewinding = new RewindControls(simulation);
    // To the person, a ghost is the last thing done, so it is what Undo takes back.
    BooleanSupplier ghost = () -> simulation.status().report().ghost != null;
    Runnable undo =
        () -> simulation.run(ghost.getAsBoolean() ? LifeProtocol.CANCEL_GHOST : LifeProtocol.UNDO);
    Runnable redo = () -> simulation.run(LifeProtocol.REDO);
    PackedNumber back = PackedNumber.of(BigInteger.ONE.negate());
    Runnable stepBack = () -> simulation.run(LifeProtocol.SEEK_BY, back);
    Shortcuts shortcuts = shell.shortcuts();
    UndoButtons.install(
        tools,
        shortcuts,
        undo,
        () -> ghost.getAsBoolean() || simulation.status().report().canUndo,
        redo,
        () -> simulation.status().report().canRedo);
    buttons.add(UndoButtons.button("rewind.back", "step-back", stepBack, rewinding::hasPast));
    TimelineSlider timeline = new TimelineSlider(simulation, shell.notices());
    room.add(timeline.view());

    shortcuts.add("B", "rewind.back", stepBack);
    for (String type : List.of("pointerdown", "pointerup", "pointercancel")) {
      Window.current().addEventListener(type, rewinding::watchSliders, true);
    }
    return timeline.options(shell.panel()::closeSheet);
  }

  private boolean hasPast() {
    StatusReport status = simulation.status().report();
    return !status.position.digits().equals(status.first.digits());
  }

  /** One drag of a slider is one step of Undo, however many stops it passes. */
  private void watchSliders(Event event) {
    boolean begins =
        event.getType().equals("pointerdown")
            && Shortcuts.isWithin(event.getTarget(), "input[type=range], [role=slider]");
    if (begins != sliding) {
      sliding = begins;
      // What the release itself sends still belongs to the drag.
      if (begins) {
        simulation.set(LifeProtocol.GESTURE, true);
      } else {
        Window.setTimeout(() -> simulation.set(LifeProtocol.GESTURE, sliding), 0);
      }
    }
  }
}
