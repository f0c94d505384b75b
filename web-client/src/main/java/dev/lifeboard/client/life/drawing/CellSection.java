package dev.lifeboard.client.life.drawing;

import dev.lifeboard.client.canvas.CellForm;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.protocol.life.CellEdit;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Topology;

/** Sets a single cell by its coordinates, which count from 0. */
public final class CellSection {
  private CellSection() {}

  public static View of(Simulation simulation) {
    return new CellForm(0)
        .add("life.cell.alive", setter(simulation, true))
        .add("life.cell.dead", setter(simulation, false))
        .view(
            View.of(
                "div",
                View.of("p.hint").say(() -> hint(simulation.status().field())),
                Controls.hint("life.cell.picked")
                    .visible(() -> simulation.status().report().states > 2)));
  }

  private static CellForm.Setter setter(Simulation simulation, boolean alive) {
    return (x, y) -> simulation.link().call(LifeProtocol.SET_CELL, CellEdit.of(x, y, alive));
  }

  private static Message hint(Topology field) {
    return Message.of(field.isFinite() ? "life.cell.hint" : "life.cell.hintOnPlane");
  }
}
