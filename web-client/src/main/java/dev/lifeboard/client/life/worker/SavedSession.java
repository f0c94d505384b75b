package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.life.session.SessionSetup;
import dev.lifeboard.client.life.session.Size;
import dev.lifeboard.client.life.session.Start;
import dev.lifeboard.client.life.session.WorkTracker;
import dev.lifeboard.client.packing.PackedCells;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.Resumption;
import dev.lifeboard.client.protocol.life.SavedBoard;
import dev.lifeboard.client.storage.Miniature;
import dev.lifeboard.client.worker.SliceLoop;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.StateStyle;
import dev.lifeboard.engine.universe.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes a whole session as the content of an autosave record, and resumes one from it. */
final class SavedSession {
  private static final double SLICE_MILLIS = 12;

  /** In a shrunken picture, a sample at least this dense, of 255, is drawn in full colour. */
  private static final int DENSE = 80;

  private final LifeSession session;

  /** The start seldom changes, so it is packed once rather than at every save. */
  private @Nullable Start packedStart;

  private Data startData = Data.create();

  /** A move of the camera saves the same cells again, so the last that were packed are kept. */
  private @Nullable Pattern packedCells;

  private int[] packedWords = {};

  private final SliceLoop loop = new SliceLoop(this::slice);

  /** What is left of each save under way, which says whether it has finished within a budget. */
  private final List<Predicate<Budget>> packing = new ArrayList<>();

  /** Each piece of work as its last edit left it, until the page has asked for that. */
  private final Map<Integer, State> edited = new HashMap<>();

  private int notedWork;
  private int notedEdits;

  private record State(PatternFile file, SessionSetup setup, Data inputs) {}

  SavedSession(LifeSession session) {
    this.session = session;
  }

  void register(WorkerHost host, FramePublisher publisher) {
    host.answerLater(LifeProtocol.SAVE, nothing -> save());
    host.answerLater(LifeProtocol.SAVE_EDITED, which -> saveEdited(which.intValue()));
    host.on(LifeProtocol.RESUME, this::resume);
    host.beforeReply(command -> noteEdit());
    WorkTracker workTracker = session.workTracker();
    publisher.addToStatus(
        status -> {
          status.work = workTracker.work();
          status.edits = workTracker.edits();
          status.origin = Ordinals.of(workTracker.origin());
        });
  }

  private void noteEdit() {
    WorkTracker now = session.workTracker();
    if (now.edits() > 0 && (now.work() != notedWork || now.edits() != notedEdits)) {
      edited.put(now.work(), stateOf(session.board().snapshot()));
    }
    notedWork = now.work();
    notedEdits = now.edits();
  }

  private State stateOf(Board board) {
    return new State(
        session.workTracker().words().withBoard(board), session.choices().setup(), inputs());
  }

  private Data inputs() {
    Data texts = Data.create();
    for (Input input : Input.values()) {
      texts.put(input.key(), session.inputs().text(input));
    }
    return texts;
  }

  /** A large board is saved in slices, between which Pause is heard. */
  private Later<SavedBoard> save() {
    Later<SavedBoard> saved = new Later<>();
    session.board().awaitSnapshot(board -> pack(stateOf(board), "", saved));
    begin();
    return saved;
  }

  /** Answers with nothing if that edit was included in an earlier answer. */
  private Later<SavedBoard> saveEdited(int work) {
    State state = edited.remove(work);
    if (state == null) {
      return Later.of(SavedBoard.of(Data.create(), "", BigInteger.ZERO, BigInteger.ZERO, ""));
    }
    Later<SavedBoard> saved = new Later<>();
    pack(state, pictureOf(state.file().board()), saved);
    begin();
    return saved;
  }

  private void begin() {
    if (slice() != SliceLoop.IDLE) {
      loop.wake();
    }
  }

  @SuppressWarnings("ReferenceEquality") // Comparing cells would cost as much as packing them.
  private void pack(State state, String picture, Later<SavedBoard> saved) {
    Board board = state.file().board();
    Data content = allButCells(state);
    PackedCells cells = new PackedCells(board.cells());
    packing.add(
        budget -> {
          int[] words = board.cells() == packedCells ? packedWords : cells.proceed(budget::spent);
          if (words != null) {
            packedCells = board.cells();
            packedWords = words;
            saved.complete(
                SavedBoard.of(
                    content.put("cells", words),
                    state.file().name(),
                    board.generation(),
                    board.cells().countedUnder(board.rule()).population(),
                    picture));
          }
          return words != null;
        });
  }

  private double slice() {
    Budget budget = SliceLoop.budget(SLICE_MILLIS);
    boolean served = session.board().serveSnapshots(budget);
    packing.removeIf(rest -> rest.test(budget));
    return served && packing.isEmpty() ? SliceLoop.IDLE : 0;
  }

  @SuppressWarnings("ReferenceEquality") // Comparing cells would cost as much as packing them.
  private Data allButCells(State state) {
    SessionSetup setup = state.setup();
    if (setup.start() != packedStart) {
      packedStart = setup.start();
      startData = dataOf(setup.start());
    }
    return SavedFile.allButCells(state.file())
        .put("population", state.file().board().cells().population())
        .put("start", startData)
        .put("width", setup.size().width())
        .put("height", setup.size().height())
        .put("soupChosen", setup.soupChosen())
        .put("edited", setup.edited())
        .put(
            "settled",
            Data.create().put("seed", setup.settledSeed()).put("density", setup.settledDensity()))
        .put("inputs", state.inputs());
  }

  private static String pictureOf(Board board) {
    Box box = board.cells().bounds();
    if (box == null) {
      return "";
    }
    BigInteger side = box.width().max(box.height());
    int shrink =
        side.subtract(BigInteger.ONE).divide(BigInteger.valueOf(Miniature.SIDE)).bitLength();
    int width = Raster.samplesFor(box.width(), shrink).intValue();
    int height = Raster.samplesFor(box.height(), shrink).intValue();
    Raster raster = new Raster(box.x(), box.y(), shrink, width, height);
    (shrink == 0 ? board.cells() : board.cells().countedUnder(board.rule())).draw(raster);
    List<StateStyle> styles = board.rule().styles();
    Miniature picture = new Miniature(width, height);
    for (int at = 0; at < width * height; at++) {
      int sample = raster.samples()[at] & 0xFF;
      if (sample != 0) {
        char plain = (shrink == 0 ? sample == 1 : sample >= DENSE) ? 'O' : 'o';
        boolean own = shrink == 0 && sample < styles.size();
        picture.set(
            at % width,
            at / width,
            own
                ? Miniature.letterOf(styles.get(sample).colourOn(/* dark= */ true, styles.get(0)))
                : plain);
      }
    }
    return picture.spelt(board.rule().geometry());
  }

  private void resume(Resumption resumption) {
    Data saved = resumption.content;
    // The first release did not keep them, and its inputs are the nearest thing.
    Data settled = saved.child(saved.has("settled") ? "settled" : "inputs");
    SessionSetup setup =
        new SessionSetup(
            startOf(saved.child("start")),
            new Size(saved.integer("width"), saved.integer("height")),
            saved.flag("soupChosen"),
            saved.flag("edited"),
            settled.text("seed"),
            settled.text("density"));
    session.resume(
        SavedFile.read(saved),
        resumption.origin(),
        setup,
        input -> saved.child("inputs").text(input.key()));
  }

  private static Data dataOf(Start start) {
    if (start instanceof Start.Fixed fixed) {
      return SavedFile.cellsAlone(fixed.generation(), fixed.pattern());
    }
    Start.Seeded soup = (Start.Seeded) start;
    return Data.create()
        .put("seed", BigInteger.valueOf(soup.seed()))
        .put("percent", soup.percent())
        .put("symmetry", soup.symmetry());
  }

  private static Start startOf(Data data) {
    return data.has("seed")
        ? new Start.Seeded(
            data.big("seed").longValue(), data.number("percent"), data.text("symmetry"))
        : new Start.Fixed(data.big("generation"), SavedFile.readCells(data));
  }
}
