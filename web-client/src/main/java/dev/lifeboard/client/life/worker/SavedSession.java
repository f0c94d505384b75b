package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.files.PackedFile;
import dev.lifeboard.client.worker.SliceLoop;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.playback.LifeSession;
import dev.lifeboard.engine.playback.PackedCells;
import dev.lifeboard.engine.playback.Setup;
import dev.lifeboard.engine.playback.Size;
import dev.lifeboard.engine.playback.Start;
import dev.lifeboard.engine.universe.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes a whole session as the content of an autosave record, and resumes one from it. */
final class SavedSession {
  private static final double SLICE_MILLIS = 12;

  private final LifeSession session;
  private final FileCommands files;

  /** The start seldom changes, so it is packed once rather than at every save. */
  private @Nullable Start packedStart;

  private Data startData = Data.create();

  private final SliceLoop loop = new SliceLoop(this::slice);

  /** What is left of each save under way, which says whether it has finished within a budget. */
  private final List<Predicate<Budget>> packing = new ArrayList<>();

  SavedSession(LifeSession session, FileCommands files) {
    this.session = session;
    this.files = files;
  }

  void register(WorkerHost host) {
    host.answerLater("save", nothing -> save());
    host.on("resume", this::resume);
  }

  /** A large board is saved in slices, between which Pause is heard. */
  private Later<Data> save() {
    Later<Data> saved = new Later<>();
    session.board().awaitSnapshot(board -> pack(board, saved));
    if (slice() != SliceLoop.IDLE) {
      loop.wake();
    }
    return saved;
  }

  private void pack(Board board, Later<Data> saved) {
    Data content = allButCells();
    PackedCells cells = new PackedCells(board.cells());
    packing.add(
        budget -> {
          int[] words = cells.proceed(budget::spent);
          if (words != null) {
            saved.complete(content.put("cells", words));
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
  private Data allButCells() {
    Setup setup = session.choices().setup();
    if (setup.start() != packedStart) {
      packedStart = setup.start();
      startData = dataOf(setup.start());
    }
    return PackedFile.allButCells(files.current())
        .put("start", startData)
        .put("width", setup.size().width())
        .put("height", setup.size().height())
        .put("soupChosen", setup.soupChosen())
        .put("edited", setup.edited())
        .put("inputs", StatusReport.inputs(session.inputs()));
  }

  private void resume(Data saved) {
    PatternFile file = PackedFile.unpack(saved);
    Setup setup =
        new Setup(
            startOf(saved.child("start")),
            new Size(saved.integer("width"), saved.integer("height")),
            saved.flag("soupChosen"),
            saved.flag("edited"));
    session.resume(file.board(), setup, input -> saved.child("inputs").text(input.key()));
    files.keepWords(file);
  }

  private static Data dataOf(Start start) {
    if (start instanceof Start.Fixed fixed) {
      return PackedFile.packCells(fixed.generation(), fixed.pattern());
    }
    Start.Seeded soup = (Start.Seeded) start;
    return Data.create()
        .put("seed", BigInteger.valueOf(soup.seed()))
        .put("percent", soup.percent());
  }

  private static Start startOf(Data data) {
    return data.has("seed")
        ? new Start.Seeded(data.big("seed").longValue(), data.number("percent"))
        : new Start.Fixed(data.big("generation"), PackedFile.unpackCells(data));
  }
}
