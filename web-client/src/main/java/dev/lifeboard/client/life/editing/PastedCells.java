package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.editor.GhostTool;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.life.GhostReport;
import dev.lifeboard.client.protocol.life.Landing;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.PasteMode;

/**
 * Has the ghost show whatever the worker holds for pasting, and tells the worker where it lands.
 */
final class PastedCells implements GhostTool.Owner {
  private final EditingContext page;
  private final GhostTool ghost;

  PastedCells(EditingContext page) {
    this.page = page;
    ghost = new GhostTool(page.shell(), page.canvas(), this);
    page.simulation().onStatus(this::hear);
  }

  GhostTool ghost() {
    return ghost;
  }

  @Override
  public void land(Box box, PasteMode mode) {
    page.change(LifeProtocol.LAND_GHOST, Landing.of(box.x(), box.y(), mode));
  }

  @Override
  public void dismiss() {
    page.simulation().run(LifeProtocol.CANCEL_GHOST);
  }

  @Override
  public void announcePlace(Box box) {
    page.announce("edit.ghostAt", box);
  }

  private void hear(Status before, Status now) {
    GhostReport held = now.report().ghost;
    GhostReport last = before.report().ghost;
    if (held == null) {
      if (last != null) {
        ghost.hide();
      }
      return;
    }
    boolean fresh = last == null || held.pastes != last.pastes;
    if (last == null || fresh || held.turns != last.turns || !now.rule().equals(before.rule())) {
      ghost.show(page.sprite(LifeProtocol.GHOST_PICTURE, held.box.unpack()));
    }
    if (fresh) {
      ghost.appear(page.canvas().camera().centre());
    }
  }
}
