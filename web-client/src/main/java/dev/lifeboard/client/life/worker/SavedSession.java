package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.files.PackedFile;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.playback.LifeSession;
import dev.lifeboard.engine.playback.Setup;
import dev.lifeboard.engine.playback.Size;
import dev.lifeboard.engine.playback.Start;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Writes a whole session as the content of an autosave record, and resumes one from it. */
final class SavedSession {
  private final LifeSession session;
  private final FileCommands files;

  /** The start seldom changes, so it is packed once rather than at every save. */
  private @Nullable Start packedStart;

  private Data startData = Data.create();

  SavedSession(LifeSession session, FileCommands files) {
    this.session = session;
    this.files = files;
  }

  void register(WorkerHost host) {
    host.answer("save", nothing -> save());
    host.on("resume", this::resume);
  }

  @SuppressWarnings("ReferenceEquality") // Comparing cells would cost as much as packing them.
  private Data save() {
    Setup setup = session.choices().setup();
    if (setup.start() != packedStart) {
      packedStart = setup.start();
      startData = dataOf(setup.start());
    }
    return PackedFile.pack(files.current())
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
