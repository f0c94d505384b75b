package dev.lifeboard.client.life.setup;

import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;

/** Says that a typed value has not been applied yet, and offers to apply it or take it back. */
final class PendingNote {
  private PendingNote() {}

  static View of(Simulation simulation, String key) {
    return View.of(
        "div.note.pending",
        View.of("p").say(key),
        Controls.button("life.pending.cancel", () -> simulation.run(LifeProtocol.CANCEL_PENDING))
            .styled("quiet"),
        Controls.button("life.applyNow", () -> apply(simulation)));
  }

  /** Does nothing while nothing is pending, so that Enter in a field never costs a run. */
  static void apply(Simulation simulation) {
    simulation.run(LifeProtocol.APPLY_PENDING);
  }
}
