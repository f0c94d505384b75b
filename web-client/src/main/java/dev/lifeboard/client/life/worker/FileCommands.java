package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.files.PackedFile;
import dev.lifeboard.client.worker.Wire;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.playback.Input;
import dev.lifeboard.engine.playback.LifeSession;
import dev.lifeboard.engine.playback.LiveBoard;
import dev.lifeboard.engine.playback.Start;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.RuleSpec;
import dev.lifeboard.engine.rule.Topology;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves boards in and out as packed files, and keeps the words that came with the one that is open.
 */
final class FileCommands {
  private static final PatternFile NO_WORDS =
      PatternFile.of(Board.of(Rule.LIFE, Topology.INFINITE, Pattern.EMPTY));

  private final LifeSession session;
  private final Publisher publisher;

  /** The name, author, comments and warnings of the file that the chosen start came from. */
  private @Nullable PatternFile opened;

  private @Nullable Start openedStart;
  private int filesOpened;
  private int wordsNumber;

  FileCommands(LifeSession session, Publisher publisher) {
    this.session = session;
    this.publisher = publisher;
    session.history().keepToo(this::memento);
  }

  void register(WorkerHost host) {
    host.answer("load", this::load);
    host.answer("describe", nothing -> describe());
    host.answer("document", nothing -> document());
    host.answer("losses", nothing -> losses());
    host.answer("words", nothing -> PackedFile.packWords(currentWords(), Data.create()));
    publisher.addToStatus(status -> status.put("words", words() == null ? 0 : wordsNumber));
  }

  /** Makes a file's board the current one and the chosen start. */
  void open(PatternFile file) {
    session.open(file.board());
    keepWords(file);
    publisher.reframe();
  }

  /** Ties these words to the chosen start; they go when it does. */
  void keepWords(PatternFile file) {
    opened = file.withBoard(file.board().withCells(Pattern.EMPTY));
    wordsNumber = ++filesOpened;
    openedStart = session.choices().setup().start();
  }

  /** The current board, with the words of the file that it came from. */
  PatternFile current() {
    return currentWords().withBoard(session.board().snapshot());
  }

  /** What brings back the words as they are now. */
  private Runnable memento() {
    PatternFile words = opened;
    Start start = openedStart;
    int number = wordsNumber;
    return () -> {
      opened = words;
      openedStart = start;
      wordsNumber = number;
    };
  }

  private PatternFile currentWords() {
    PatternFile words = words();
    return words == null ? NO_WORDS : words;
  }

  @SuppressWarnings("ReferenceEquality") // An equal start that was chosen afresh has no file.
  private @Nullable PatternFile words() {
    return session.choices().setup().start() == openedStart ? opened : null;
  }

  private Data load(Data document) {
    open(PackedFile.unpack(document.child("file")));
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
