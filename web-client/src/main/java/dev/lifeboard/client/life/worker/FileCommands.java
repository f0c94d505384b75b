package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.files.PackedFile;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.life.session.LiveBoard;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.worker.Wire;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import java.util.List;

/** Moves boards in and out as packed files. */
final class FileCommands {

  private final LifeSession session;
  private final FramePublisher publisher;

  FileCommands(LifeSession session, FramePublisher publisher) {
    this.session = session;
    this.publisher = publisher;
  }

  void register(WorkerHost host) {
    host.answer("load", this::load);
    host.answer("describe", nothing -> describe());
    host.answer("document", nothing -> document());
    host.answer("losses", nothing -> losses());
    host.answer("words", nothing -> PackedFile.packWords(currentWords(), Data.create()));
    publisher.addToStatus(status -> status.put("words", session.provenance().wordsNumber()));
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
    return session.provenance().words();
  }

  private Data load(Data document) {
    open(PackedFile.unpack(document.child("file")), document.choice("origin", Origin.values()));
    for (Input input : List.of(Input.SEED, Input.DENSITY, Input.SPEED)) {
      session.suggest(input, document.child("settings").text(input.key()));
    }
    return describe();
  }

  /** The status that scripts see. */
  Data describe() {
    LiveBoard board = session.board();
    Data status =
        Data.create()
            .put("rule", new RuleSpec(board.rule(), board.topology()).toString())
            .put("generation", board.generation())
            .put("population", board.population())
            .put("warnings", PackedFile.packMessages(currentWords().warnings()));
    Box bounds = board.bounds();
    return bounds == null ? status : status.put("bounds", Wire.of(bounds));
  }

  /** The pattern's "name", and under each format's id its "changes" and "losses". */
  private Data losses() {
    PatternFile file = current();
    Data answer = Data.create().put("name", file.name());
    for (Format format : Format.written()) {
      answer.put(
          format.id(),
          Data.create()
              .put("losses", PackedFile.packMessages(format.losses(file)))
              .put("changes", PackedFile.packMessages(format.changes(file.board()))));
    }
    return answer;
  }

  /** What a link holds, less the view, which is the page's, and with its file yet to be written. */
  private Data document() {
    Data settings = Data.create();
    for (Input input : List.of(Input.SEED, Input.DENSITY, Input.SPEED)) {
      settings.put(input.key(), session.inputs().text(input));
    }
    return Data.create().put("file", PackedFile.pack(current())).put("settings", settings);
  }
}
