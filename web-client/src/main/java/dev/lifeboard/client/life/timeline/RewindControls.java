package dev.lifeboard.client.life.timeline;

import dev.lifeboard.client.canvas.ToolBar;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.shell.Shortcuts;
import dev.lifeboard.client.ui.Controls;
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

  /** Step back joins the playback {@code buttons}, and the timeline fills the {@code room}. */
  public static void install(
      Shell shell, Simulation simulation, ToolBar tools, View buttons, View room) {
    RewindControls rewinding = new RewindControls(simulation);
    // To the person, a ghost is the last thing done, so it is what Undo takes back.
    BooleanSupplier ghost = () -> simulation.status().report().ghost != null;
    Runnable undo =
        () -> simulation.run(ghost.getAsBoolean() ? LifeProtocol.CANCEL_GHOST : LifeProtocol.UNDO);
    Runnable redo = () -> simulation.run(LifeProtocol.REDO);
    PackedNumber back = PackedNumber.of(BigInteger.ONE.negate());
    Runnable stepBack = () -> simulation.run(LifeProtocol.SEEK_BY, back);
    tools
        .view()
        .add(
            button(
                "edit.undo",
                "undo-2",
                undo,
                () -> ghost.getAsBoolean() || simulation.status().report().canUndo),
            button("edit.redo", "redo-2", redo, () -> simulation.status().report().canRedo));
    buttons.add(button("rewind.back", "step-back", stepBack, rewinding::hasPast));
    room.add(new TimelineSlider(simulation, shell.notices()).view());

    Shortcuts shortcuts = shell.shortcuts();
    shortcuts.add("Ctrl+Z", "edit.undo", undo);
    shortcuts.add("Ctrl+Shift+Z", "edit.redo", redo);
    shortcuts.alias("Ctrl+Y", redo);
    shortcuts.add("B", "rewind.back", stepBack);
    for (String type : List.of("pointerdown", "pointerup", "pointercancel")) {
      Window.current().addEventListener(type, rewinding::watchSliders, true);
    }
  }

  /** A truly disabled button would drop the focus of someone who had just pressed it. */
  private static View button(String key, String icon, Runnable action, BooleanSupplier useful) {
    return Controls.iconButton(key, icon, action)
        .state("aria-disabled", () -> !useful.getAsBoolean());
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
