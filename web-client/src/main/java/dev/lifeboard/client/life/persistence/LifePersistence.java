package dev.lifeboard.client.life.persistence;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.files.FileLink;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.settings.LifeSettings;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.life.simulation.Status;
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
import java.util.List;

/** Keeps the board, in autosave and as links, and opens it again from either. */
public final class LifePersistence implements BoardOpener.Ways {
  /** On a phone the first field is the screen's shape, in cells of this many CSS pixels. */
  private static final int PHONE_CELL = 6;

  private static final int MAX_RESTARTS = 3;

  private final Notices notices;
  private final Simulation simulation;
  private final FileLink files;
  private final BoardCanvas canvas;
  private final LifeSettings settings;
  private final Autosave autosave;
  private final BoardOpener arrival;
  private int savedWork;
  private int savedEdits;
  private int restarts;
  private Later<Data> begun = new Later<>();

  public LifePersistence(
      Shell shell,
      Simulation simulation,
      FileLink files,
      BoardCanvas canvas,
      LifeSettings settings) {

    this.files = files;
    this.notices = shell.notices();
    this.simulation = simulation;
    this.canvas = canvas;
    this.settings = settings;
    autosave = new Autosave(shell.mode().kind(), notices, () -> snapshot("save", Data.create()));
    arrival = new BoardOpener(shell, autosave, this);
    new ShareDialog(shell, this::document, this::download);
    simulation.onStatus(this::saveIfChanged);
    simulation.link().onCrash(this::recover);
    canvas.onCameraChange(this::saveView);
    Browser.onVisibilityChange(this::saveBeforeLeaving);
  }

  /** Opens the saved board, or the link's, or a new soup. It completes whatever goes wrong. */
  public Later<Data> begin() {
    Later<Data> opening = new Later<>();
    begun = opening;

    canvas.measure();
    settings.send();
    arrival.open().always(() -> opening.complete(Data.create()));
    return opening;
  }

  /** Completes once a board is open, which it is not at first or just after a crash. */
  public Later<Data> begun() {
    return begun;
  }

  /** Completes once the board as it is now has been saved, or has failed to be. */
  public Later<Data> saved() {
    return autosave.settled();
  }

  /**
   * Opens a board's document, as a link holds it: a "pattern" and perhaps a "title" and "settings".
   */
  public Later<Data> openDocument(Data document, Origin origin) {
    return files
        .readStored(document.text("pattern"))
        .chain(
            file -> {
              if (origin == Origin.MY_BOARDS || file.text("name").isEmpty()) {
                file.put(
                    "name", document.has("title") ? document.text("title") : file.text("name"));
              }
              return load(file, document.child("settings"), origin);
            });
  }

  /** Opens what a script gives. */
  public Later<Data> openText(String text) {
    return files.read(text).chain(file -> load(file, Data.create(), Origin.PATTERN));
  }

  /** Opens a file that has been read. */
  public Later<Data> openFile(Data file) {
    return load(file, Data.create(), Origin.FILE);
  }

  /** The board's document, as a link holds it. */
  public Later<Data> document() {
    return simulation.link().call("document").chain(this::written);
  }

  /**
   * The board's "text" and "extension" in the format with this id, or with none the compact one.
   * Unless forced, it refuses a format in which the board would run otherwise.
   */
  public Later<Data> write(String formatId, boolean force) {
    return simulation
        .link()
        .call("document")
        .chain(held -> files.write(held.child("file"), formatId, force));
  }

  private Later<Data> load(Data file, Data saved, Origin origin) {
    return simulation
        .link()
        .call("load", Data.create().put("file", file).put("settings", saved).put("origin", origin))
        .then(status -> canvas.showSharedView(saved.child("view")));
  }

  private Later<Data> written(Data held) {
    Data document =
        Data.create().put("settings", held.child("settings").put("view", canvas.sharedView()));
    return files
        .write(held.child("file"), "", false)
        .map(file -> document.put("pattern", file.get("text")));
  }

  @Override
  public Later<Data> resume(Data saved, Origin origin) {
    return simulation
        .link()
        .call("resume", saved.put("origin", origin))
        .then(resumed -> canvas.restoreView(saved.child("view")));
  }

  @Override
  public Later<Message> follow(Data document) {
    return openDocument(document, Origin.LINK).map(status -> BoardOpener.greeting(document));
  }

  @Override
  public List<View> nextSteps() {
    return List.of(Controls.button("link.play", "play", simulation::play).styled("primary"));
  }

  @Override
  public void opened() {
    savedWork = simulation.status().data().integer("work");
    savedEdits = simulation.status().data().integer("edits");
    canvas.refresh();
  }

  @Override
  public Later<Data> beginAfresh() {
    Camera camera = canvas.camera();
    double height = camera.height() / camera.ratio();
    if (Browser.isHandheld()) {
      simulation.type(Input.WIDTH, cellsIn(camera.width() / camera.ratio()));
      simulation.type(Input.HEIGHT, cellsIn(height));
    }
    return simulation
        .run("randomise", Data.create().put("seed", Browser.newSeed()))
        .chain(filled -> Browser.prefersReducedMotion() ? Later.of(filled) : simulation.play());
  }

  private static String cellsIn(double cssPixels) {
    return Integer.toString(Math.max(16, (int) (cssPixels / PHONE_CELL)));
  }

  private Later<Autosave.Snapshot> snapshot(String command, Data arguments) {
    return simulation
        .link()
        .call(command, arguments)
        .chain(
            saved -> {
              Message caption =
                  Message.of("recent.life", saved.big("population"), saved.big("generation"));
              Summary summary =
                  new Summary(Excerpt.of(saved.text("name")), caption, saved.text("picture"), "");
              return saved.isEmpty()
                  ? Later.failed(Message.of("recent.gone"))
                  : Later.of(new Autosave.Snapshot(saved.put("view", canvas.savedView()), summary));
            });
  }

  /** A jump is left to run flat out; where it ends is saved. */
  private boolean maySave() {
    return !arrival.isBusy() && !simulation.status().isJumping();
  }

  private void saveIfChanged(Status before, Status now) {
    if (now.isPlaying() && !before.isPlaying() && !arrival.isBusy()) {
      notices.dismiss(BoardOpener.TOPIC);
    }
    if (!arrival.isBusy() && followWork(now.data())) {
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
  private boolean followWork(Data status) {
    int work = status.integer("work");
    int edits = status.integer("edits");
    boolean isNew = work != savedWork;
    boolean edited = edits > 0 && (isNew || edits != savedEdits);
    savedWork = work;
    savedEdits = edits;
    if (isNew) {
      autosave.begin(status.choice("origin", Origin.values()));
    }
    if (edited) {
      autosave.keep(() -> snapshot("saveEdited", Data.create().put("work", work)));
    } else if (isNew) {
      autosave.save();
    }
    return isNew || edited;
  }

  private static String inputs(Status status) {
    return status.data().child("inputs").json();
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

  private void download() {
    write("", false)
        .then(file -> Browser.download("board." + file.text("extension"), file.text("text")))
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
