package dev.lifeboard.client.battle;

import dev.lifeboard.client.battle.session.BattleSession;
import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.protocol.battle.BattleDocument;
import dev.lifeboard.client.share.BoardOpener;
import dev.lifeboard.client.share.ShareDialog;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.storage.Autosave;
import dev.lifeboard.client.storage.Miniature;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.storage.Summary;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.battle.Terms;
import dev.lifeboard.engine.battle.TypedSettings;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the battle, in autosave and as links, and opens it again from either. */
final class BattlePersistence implements BoardOpener.Ways {
  private static final int FIRST_WIDTH = 64;
  private static final int FIRST_HEIGHT = 44;

  /** On a phone the first field is the screen's shape, in cells of this many CSS pixels. */
  private static final int PHONE_CELL = 11;

  private final Shell shell;
  private final BattleModel model;
  private final Playback playback;
  private final BoardCanvas canvas;
  private final StartSection start;
  private final Autosave autosave;
  private final ShareDialog dialog;
  private final BoardOpener opener;
  private int savedWork;
  private int savedEdits;

  /** Only the first board of a page can have been interrupted by a reload. */
  private boolean reloaded = Browser.wasReloaded();

  private @Nullable Setup savedStart;

  BattlePersistence(
      Shell shell, BattleModel model, Playback playback, BoardCanvas canvas, StartSection start) {
    this.shell = shell;
    this.model = model;
    this.playback = playback;
    this.canvas = canvas;
    this.start = start;
    autosave = new Autosave(Mode.BATTLE.kind(), shell.notices(), () -> Later.of(snapshot(false)));
    opener = new BoardOpener(shell, autosave, this);
    dialog = new ShareDialog(shell, () -> GridFiles.export(model.game()));
    ShareDialog.addButton(shell, () -> dialog.share(this::document));
  }

  /** Opens the saved battle, or the link's, or a new one, and saves from then on. */
  Later<?> begin() {
    canvas.measure();
    return opener.open().then(opened -> keepSaving());
  }

  void share() {
    dialog.share(this::document);
  }

  /** Shares red alone, for a friend to answer. */
  void invite() {
    model.change(
        game -> {
          Data invitation = invitation(game);
          dialog.share(() -> Later.of(invitation));
        });
  }

  /**
   * A reload makes the saved board the start. Any other return fights the battle up to where it
   * was.
   */
  @Override
  public Later<Data> resume(Data saved, Origin origin) {
    Data fight = saved.child("fight");
    boolean restarts = reloaded && !fight.isEmpty();
    if (!fight.isEmpty() && !restarts) {
      saved
          .put("pattern", fight.get("pattern"))
          .child("settings")
          .put("generation", fight.integer("generation"));
    }
    adopt(saved, origin);
    canvas.restoreView(saved.child("settings").child("view"));
    model.setWatching(saved.flag("watching"));
    if (restarts) {
      // The start as it was painted must outlast whatever is painted on this one.
      savedWork = -1;
    }
    playback.catchUp(
        saved.child("settings").integer("generation"),
        () -> {
          if (saved.has("draft")) {
            model.change(game -> game.propose(new TypedSettings(saved.child("draft")::text)));
          }
        });
    return Later.of(saved);
  }

  @Override
  public Later<Message> follow(Data document) {
    adopt(document, Origin.LINK);
    canvas.showSharedView(document.child("settings").child("view"));
    Challenge challenge = model.challenge();
    model.setWatching(challenge != null && model.count(Colour.BLUE) > 0);
    Message greeting = BoardOpener.greeting(document);
    if (challenge != null && model.turn() == Colour.BLUE) {
      // Where there is room, the Challenge tab is on show and already says this.
      Message terms = Message.of("battle.army.blue.text", challenge.budget());
      greeting =
          document.has("title")
              ? Message.of("battle.link.titled", document.text("title"), terms)
              : Browser.isNarrow() ? terms : greeting;
    }
    playback.catchUp(document.child("settings").integer("generation"), () -> {});
    return Later.of(greeting);
  }

  @Override
  public List<View> nextSteps() {
    boolean ready = model.game().whyNoStep() == null && !playback.isRunning();
    return ready
        ? List.of(Controls.button("link.play", "play", playback::play).styled("primary"))
        : List.of();
  }

  @Override
  public void opened() {
    reloaded = false;
    model.game().forgetHistory();
    savedStart = model.game().start();
    if (savedWork < 0) {
      autosave.begin(model.game().origin());
    }
    savedWork = model.game().work();
    savedEdits = model.game().edits();
  }

  private void adopt(Data document, Origin origin) {
    Setup setup = BattleDocument.read(document);
    Data settings = document.child("settings");
    playback.pauseFor(
        game -> {
          game.cancelDraft();
          game.open(setup, origin);
        });
    start.restoreFrom(settings);
    playback.setSpeed(settings.integer("speed"));
    if (setup.challenge() != null && !Browser.isNarrow()) {
      shell.panel().show(ChallengeTab.KEY);
    }
  }

  @Override
  public Later<Data> beginAfresh() {
    Camera camera = canvas.camera();
    Armies field =
        Browser.isHandheld()
            ? Armies.none(cellsIn(camera.width(), camera), cellsIn(camera.height(), camera))
            : Armies.none(FIRST_WIDTH, FIRST_HEIGHT);
    model.change(game -> game.begin(new Setup(field, Terms.DEFAULT, null)));
    start.generate(Browser.newSeed());
    return Later.of(Data.create());
  }

  private static int cellsIn(int pixels, Camera camera) {
    return Math.max(24, (int) (pixels / camera.ratio() / PHONE_CELL));
  }

  private void keepSaving() {
    model.onChange(this::save);
    canvas.onCameraChange(autosave::saveSoon);
    Browser.onVisibilityChange(
        () -> {
          if (Browser.isHidden() && playback.isRunning()) {
            autosave.save();
          }
        });
  }

  /** Replaying a link is nobody's work, so a reload opens the link again. */
  private void save() {
    BattleSession game = model.game();
    if (opener.isBusy() || playback.isCatchingUp()) {
      return;
    }
    if (playback.isRunning()) {
      shell.notices().dismiss(BoardOpener.TOPIC);
    }
    boolean edited = game.edits() > 0 && (game.work() != savedWork || game.edits() != savedEdits);
    if (game.work() != savedWork) {
      autosave.begin(game.origin());
    }
    savedWork = game.work();
    savedEdits = game.edits();
    if (edited) {
      savedStart = game.start();
      Autosave.Snapshot made = snapshot(true);
      autosave.keep(() -> Later.of(made));
    } else if (playback.isRunning() && model.game().start().equals(savedStart)) {
      autosave.saveWhileRunning();
    } else {
      savedStart = model.game().start();
      autosave.save();
    }
  }

  private Autosave.Snapshot snapshot(boolean pictured) {
    BattleSession game = model.game();
    Data snapshot =
        withInputs(game.current(), canvas.savedView()).put("watching", model.isWatching());
    if (model.challenge() != null) {
      // A challenge keeps its armies as drawn, so the battle is fought again up to here.
      snapshot.child("settings").put("generation", playback.destination());
    } else if (playback.destination() > 0) {
      snapshot.put(
          "fight",
          Data.create()
              .put("pattern", game.start().armies().toString())
              .put("generation", playback.destination()));
    }
    TypedSettings draft = model.game().draft();
    if (draft != null) {
      Data texts = Data.create();
      TypedSettings.NAMES.forEach(name -> texts.put(name, draft.get(name)));
      snapshot.put("draft", texts);
    }
    Message caption =
        Message.of("recent.battle", model.count(Colour.RED), model.count(Colour.BLUE));
    return new Autosave.Snapshot(
        snapshot, new Summary("", caption, pictured ? pictureOf(game.armies()) : "", ""));
  }

  private static String pictureOf(Armies armies) {
    Miniature picture = new Miniature(armies.width(), armies.height());
    armies.forEachCell((x, y, colour) -> picture.set(x, y, colour == Colour.RED ? 'R' : 'B'));
    return picture.toString();
  }

  /** A link holds the start and a generation, from which the board and any outcome follow. */
  private Later<Data> document() {
    BattleSession game = model.game();
    if (model.turn() == Colour.RED && game.populations().count(Colour.BLUE, 0) == 0) {
      return Later.of(game).map(BattlePersistence::invitation);
    }
    Data document = withInputs(game.start(), canvas.sharedView());
    document.child("settings").put("generation", game.generation());
    return Later.of(document);
  }

  private static Data invitation(BattleSession game) {
    return BattleDocument.of(game.invitation());
  }

  private Data withInputs(Setup setup, Data view) {
    Data document = BattleDocument.of(setup);
    Data settings = document.child("settings");
    start.saveTo(settings.put("speed", playback.speed()).put("view", view));
    return document;
  }
}
