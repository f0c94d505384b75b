package dev.lifeboard.client.life;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.files.FileLink;
import dev.lifeboard.client.life.board.BoardArea;
import dev.lifeboard.client.life.persistence.LinkSettings;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.player.Playable;
import dev.lifeboard.client.player.Player;
import dev.lifeboard.client.player.PlayerSlots;
import dev.lifeboard.client.protocol.life.BoardSummary;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.LoadRequest;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.worker.WorkerLink;
import dev.lifeboard.engine.message.Message;

/** Runs a Life board in the small player, on the same worker as the whole app. */
public final class LifePlayable implements Playable {
  private final Simulation simulation;
  private final BoardArea board;

  private LifePlayable(PlayerSlots screen) {
    simulation = new Simulation(new WorkerLink("life"), screen.notices());
    simulation.link().onCrash(() -> screen.notices().warn("crash", Message.of("worker.stopped")));
    board = new BoardArea(screen, simulation);
    screen
        .figures()
        .add(
            Controls.readout(
                "life.generation", () -> Texts.figure(simulation.status().generation())),
            Controls.readout(
                "life.population", () -> Texts.figure(simulation.status().population())));
  }

  public static void main(String[] args) {
    Player.start(LifePlayable::new);
  }

  /** The saved view was chosen for a far larger screen, so the board is fitted instead. */
  @Override
  public Later<BoardSummary> open(Data document) {
    board.canvas().measure();
    simulation.link().call(LifeProtocol.PREPARE);
    return new FileLink()
        .readStored(document.text("pattern"))
        .map(
            file ->
                LoadRequest.of(file, LinkSettings.read(document.child("settings")), Origin.LINK))
        .chain(arguments -> simulation.link().call(LifeProtocol.LOAD, arguments))
        .then(status -> board.fit());
  }

  @Override
  public boolean isRunning() {
    return !simulation.status().isPaused();
  }

  @Override
  public boolean canAdvance() {
    return true;
  }

  @Override
  public void play() {
    simulation.play();
  }

  @Override
  public void pause() {
    simulation.run(LifeProtocol.PAUSE);
  }

  @Override
  public void step() {
    simulation.run(LifeProtocol.STEP);
  }

  @Override
  public void reset() {
    simulation.run(LifeProtocol.RESET);
  }
}
