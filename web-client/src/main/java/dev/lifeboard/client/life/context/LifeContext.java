package dev.lifeboard.client.life.context;

import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.files.FileLink;
import dev.lifeboard.client.life.board.BoardArea;
import dev.lifeboard.client.life.board.PlaybackBar;
import dev.lifeboard.client.life.editing.Editing;
import dev.lifeboard.client.life.persistence.LifePersistence;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.shell.Shell;

/** The parts of the Life mode's page that its features build on. */
public record LifeContext(
    Shell shell,
    Simulation simulation,
    BoardArea board,
    PlaybackBar bar,
    LifePersistence persistence,
    FileLink files,
    Editing editing) {
  public Status status() {
    return simulation.status();
  }

  public BoardCanvas canvas() {
    return board.canvas();
  }
}
