package dev.lifeboard.client.life.persistence;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.RestOfPage;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.files.FileLink;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.settings.LifeSettings;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.files.WrittenFile;
import dev.lifeboard.client.protocol.life.BoardSummary;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.LoadRequest;
import dev.lifeboard.client.protocol.life.Resumption;
import dev.lifeboard.client.protocol.life.SavedBoard;
import dev.lifeboard.client.protocol.life.SharedBoard;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.share.BoardOpener;
import dev.lifeboard.client.share.ShareDialog;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.storage.Autosave;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.storage.Summary;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.split.SplitPoint;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.json.JSON;

/** Keeps the board, in autosave and as links, and opens it again from either. */
public final class LifePersistence implements BoardOpener.Ways {
  /** On a phone the first field is the screen's shape, in cells of this many CSS pixels. */
  private static final int PHONE_CELL = 6;

  private static final int MAX_RESTARTS = 3;

  private final Shell shell;
  private final Notices notices;
  private final Simulation simulation;
  private final FileLink files;
  private final BoardCanvas canvas;
  private final LifeSettings settings;
  private final Autosave autosave;
  private final BoardOpener opener;
  private @Nullable ShareDialog shareDialog;
  private int savedWork;
  private int savedEdits;
  private int restarts;
  private Later<Boolean> begun = new Later<>();

  public LifePersistence(
      Shell shell,
      Simulation simulation,
      FileLink files,
      BoardCanvas canvas,
      LifeSettings settings) {

    this.shell = shell;
    this.files = files;
    this.notices = shell.notices();
    this.simulation = simulation;
    this.canvas = canvas;
    this.settings = settings;
    autosave =
        new Autosave(
            shell.mode().kind(),
            notices,
            () -> snapshot(simulation.link().call(LifeProtocol.SAVE)));
    opener = new BoardOpener(shell, autosave, this);
    ShareDialog.addButton(shell, () -> share(this::document));
    simulation.onStatus(this::saveIfChanged);
    simulation.link().onCrash(this::recover);
    canvas.onCameraChange(this::saveView);
    Browser.onVisibilityChange(this::saveBeforeLeaving);
  }

  /** Opens the saved board, or the link's, or a new soup. It completes whatever goes wrong. */
  public Later<Boolean> begin() {
    Later<Boolean> opening = new Later<>();
    begun = opening;

    canvas.measure();
    settings.send();
    opener.open().always(() -> opening.complete(true));
    return opening;
  }

  /** Completes once a board is open, which it is not at first or just after a crash. */
  public Later<Boolean> begun() {
    return begun;
  }

  /** Completes once the board as it is now has been saved, or has failed to be. */
  public Later<Data> saved() {
    return autosave.settled();
  }

  /**
   * Opens a board's document, as a link holds it: a "pattern" and perhaps a "title" and "settings".
   */
  public Later<BoardSummary> openDocument(Data document, Origin origin) {
    simulation.link().call(LifeProtocol.PREPARE);
    return files
        .readStored(document.text("pattern"))
        .chain(
            file -> {
              if (origin == Origin.MY_BOARDS || file.metadata.name.isEmpty()) {
                file.metadata.name =
                    document.has("title") ? document.text("title") : file.metadata.name;
              }
              return load(file, document.child("settings"), origin);
            });
  }

  /** Opens what a script gives. */
  public Later<BoardSummary> openText(String text) {
    return files.read(text).chain(file -> load(file, Data.create(), Origin.PATTERN));
  }

  /** Opens a file that has been read. */
  public Later<BoardSummary> openFile(PackedFile file) {
    return load(file, Data.create(), Origin.FILE);
  }

  /** The board's document, as a link holds it. */
  public Later<Data> document() {
    return simulation.link().call(LifeProtocol.BOARD).chain(this::written);
  }

  /**
   * The board in the format with this id, or with none the compact one. Unless forced, it refuses a
   * format in which the board would run otherwise.
   */
  public Later<WrittenFile> write(String formatId, boolean force) {
    return simulation
        .link()
        .call(LifeProtocol.BOARD)
        .chain(held -> files.write(held.file, formatId, force));
  }

  private Later<BoardSummary> load(PackedFile file, Data saved, Origin origin) {
    return simulation
        .link()
        .call(LifeProtocol.LOAD, LoadRequest.of(file, LinkSettings.read(saved), origin))
        .then(status -> canvas.showSharedView(saved.child("view")));
  }

  private Later<Data> written(SharedBoard held) {
    Data document =
        Data.create()
            .put("settings", LinkSettings.write(held.inputs).put("view", canvas.sharedView()));
    return files.write(held.file, "", false).map(file -> document.put("pattern", file.text));
  }

  @Override
  public Later<None> resume(Data saved, Origin origin) {
    return simulation
        .link()
        .call(LifeProtocol.RESUME, Resumption.of(saved, origin))
        .then(resumed -> canvas.restoreView(saved.child("view")));
  }

  @Override
  public Later<Message> follow(Data document) {
    if (document.has("lesson")) {
      Browser.setParameter("learn", "link");
      shell.panel().show("feature.learn");
    }
    return openDocument(document, Origin.LINK).map(status -> BoardOpener.greeting(document));
  }

  @Override
  public List<View> nextSteps() {
    return List.of(Controls.button("link.play", "play", simulation::play).styled("primary"));
  }

  @Override
  public void opened() {
    savedWork = simulation.status().report().work;
    savedEdits = simulation.status().report().edits;
    canvas.refresh();
  }

  @Override
  public Later<None> beginAfresh() {
    Camera camera = canvas.camera();
    double height = camera.height() / camera.ratio();
    if (Browser.isHandheld()) {
      simulation.type(Input.WIDTH, cellsIn(camera.width() / camera.ratio()));
      simulation.type(Input.HEIGHT, cellsIn(height));
    }
    return simulation
        .randomise()
        .chain(filled -> Browser.prefersReducedMotion() ? Later.of(filled) : simulation.play());
  }

  private static String cellsIn(double cssPixels) {
    return Integer.toString(Math.max(16, (int) (cssPixels / PHONE_CELL)));
  }

  private Later<Autosave.Snapshot> snapshot(Later<SavedBoard> saving) {
    return saving.chain(
        saved -> {
          Message caption =
              Message.of("recent.life", saved.population.unpack(), saved.generation.unpack());
          Summary summary = new Summary(Excerpt.of(saved.name), caption, saved.picture, "");
          return saved.content.isEmpty()
              ? Later.failed(Message.of("recent.gone"))
              : Later.of(
                  new Autosave.Snapshot(saved.content.put("view", canvas.savedView()), summary));
        });
  }

  /** A jump is left to run flat out; where it ends is saved. */
  private boolean maySave() {
    return !opener.isBusy() && !simulation.status().isJumping();
  }

  private void saveIfChanged(Status before, Status now) {
    if (now.isPlaying() && !before.isPlaying() && !opener.isBusy()) {
      notices.dismiss(BoardOpener.TOPIC);
    }
    if (!opener.isBusy() && followWork(now.report())) {
      return;
    }
    if (!maySave()) {
      autosave.cancelSoon();
      return;
    }
    boolean edited = now.changes() != before.changes() || !inputs(now).equals(inputs(before));
    boolean moved = !now.generation().equals(before.generation());
    if (edited || (now.isPaused() && (moved || !before.isPaused()))) {
      autosave.save();
    } else if (moved) {
      autosave.saveWhileRunning();
    }
  }

  /** Tells autosave of a new piece of work or an edit, and says whether there was one. */
  private boolean followWork(StatusReport status) {
    int work = status.work;
    int edits = status.edits;
    boolean isNew = work != savedWork;
    boolean edited = edits > 0 && (isNew || edits != savedEdits);
    savedWork = work;
    savedEdits = edits;
    if (isNew) {
      autosave.begin(Ordinals.in(Origin.values(), status.origin));
    }
    if (edited) {
      autosave.keep(
          () -> snapshot(simulation.link().call(LifeProtocol.SAVE_EDITED, JSNumber.valueOf(work))));
    } else if (isNew) {
      autosave.save();
    }
    return isNew || edited;
  }

  private static String inputs(Status status) {
    return JSON.stringify(status.report().inputs);
  }

  private void saveView() {
    if (maySave() && simulation.status().isPaused()) {
      autosave.saveSoon();
    }
  }

  private void saveBeforeLeaving() {
    if (maySave() && Browser.isHidden() && simulation.status().isPlaying()) {
      autosave.save();
    }
  }

  public void share(Supplier<Later<Data>> document) {
    RestOfPage.of("life")
        .then(fetched -> openShareDialog(document))
        .otherwise(problem -> notices.warn("share", problem));
  }

  @SplitPoint(SplitPoint.REST)
  private void openShareDialog(Supplier<Later<Data>> document) {
    notices.dismiss("share");
    if (shareDialog == null) {
      shareDialog = new ShareDialog(shell, this::download);
    }
    shareDialog.share(() -> document.get().map(LinkSettings::withLook));
  }

  private void download() {
    write("", false)
        .then(file -> Browser.download("board." + file.extension, file.text))
        .otherwise(problem -> notices.warn("download", problem));
  }

  private void recover() {
    if (++restarts > MAX_RESTARTS) {
      notices.warn("crash", Message.of("life.crashed.again"));
      return;
    }
    notices.warn("crash", Message.of("life.crashed"));
    simulation.link().restart();
    begin();
  }
}
