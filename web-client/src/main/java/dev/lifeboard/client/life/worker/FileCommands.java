package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.session.Inputs;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.PackedMetadata;
import dev.lifeboard.client.protocol.life.BoardSummary;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.LoadRequest;
import dev.lifeboard.client.protocol.life.SharedBoard;
import dev.lifeboard.client.protocol.life.SharedInputs;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.format.PatternFile;

/** Moves boards in and out as packed files. */
final class FileCommands {

  private final LifeSession session;
  private final FramePublisher publisher;

  FileCommands(LifeSession session, FramePublisher publisher) {
    this.session = session;
    this.publisher = publisher;
  }

  void register(WorkerHost host) {
    host.answer(LifeProtocol.LOAD, this::load);
    host.answer(LifeProtocol.DESCRIBE, nothing -> describe());
    host.answer(LifeProtocol.BOARD, nothing -> document());
    host.answer(LifeProtocol.METADATA, none -> PackedMetadata.of(currentWords()));
    publisher.addToStatus(
        status -> {
          status.metadata = session.workTracker().wordsNumber();
          status.fresh = session.workTracker().areWordsFresh();
          status.scripted = currentWords().scriptFrame() != null;
        });
  }

  /** Makes a file's board the current one and the chosen start. */
  void open(PatternFile file, Origin origin) {
    session.open(file, origin);
    publisher.reframe();
  }

  /** The current board, with the words of the file that it came from. */
  PatternFile current() {
    return currentWords().withBoard(session.board().snapshot());
  }

  private PatternFile currentWords() {
    return session.workTracker().words();
  }

  private BoardSummary load(LoadRequest request) {
    open(request.file.unpack(), request.origin());
    session.suggest(Input.SEED, request.inputs.seed);
    session.suggest(Input.DENSITY, request.inputs.density);
    session.suggest(Input.SPEED, request.inputs.speed);
    return describe();
  }

  BoardSummary describe() {
    return SessionStatus.summary(session.board(), currentWords().warnings());
  }

  private SharedBoard document() {
    Inputs inputs = session.inputs();
    return SharedBoard.of(
        PackedFile.of(current()),
        SharedInputs.of(
            inputs.text(Input.SEED), inputs.text(Input.DENSITY), inputs.text(Input.SPEED)));
  }
}
