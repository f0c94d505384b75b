package dev.lifeboard.client.battle;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.share.Arrival;
import dev.lifeboard.client.share.LinkNotices;
import dev.lifeboard.client.share.ShareDialog;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.storage.Autosave;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Game;
import dev.lifeboard.engine.battle.Settings;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.battle.Terms;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import org.jspecify.annotations.Nullable;

/** Keeps the battle, in autosave and as links, and opens it again from either. */
final class Keeper implements Arrival.Ways {
  private static final int FIRST_WIDTH = 64;
  private static final int FIRST_HEIGHT = 44;

  /** On a phone the first field is the screen's shape, in cells of this many CSS pixels. */
  private static final int PHONE_CELL = 11;

  private final Shell shell;
  private final Table table;
  private final Playback playback;
  private final BoardCanvas canvas;
  private final StartSection start;
  private final Autosave autosave;
  private final ShareDialog dialog;
  private @Nullable Setup savedStart;

  Keeper(Shell shell, Table table, Playback playback, BoardCanvas canvas, StartSection start) {
    this.shell = shell;
    this.table = table;
    this.playback = playback;
    this.canvas = canvas;
    this.start = start;
    autosave = new Autosave(Mode.BATTLE.kind(), shell.notices(), () -> Later.of(snapshot()));
    dialog = new ShareDialog(shell, this::document, () -> GridFiles.export(table.game()));
  }

  /** Opens the saved battle, or the link's, or a new one, and saves from then on. */
  Later<Data> begin() {
    canvas.measure();
    return Arrival.open(shell, autosave, this).then(opened -> keepSaving());
  }

  void share() {
    dialog.share(document());
  }

  /** Shares red alone, for a friend to answer. */
  void invite() {
    table.change(game -> dialog.share(Later.of(invitation(game))));
  }

  @Override
  public Later<Data> resume(Data saved) {
    adopt(saved);
    if (saved.has("draft")) {
      table.change(game -> game.propose(new Settings(saved.child("draft")::text)));
    }
    return catchUp(saved);
  }

  @Override
  public Later<Data> follow(Data document) {
    adopt(document);
    greet(document);
    return catchUp(document);
  }

  private Later<Data> catchUp(Data document) {
    playback.catchUp(document.child("settings").integer("generation"));
    return Later.of(document);
  }

  private void adopt(Data document) {
    Setup setup = BattleDocument.read(document);
    Data settings = document.child("settings");
    table.change(game -> game.begin(setup));
    start.restoreFrom(settings);
    playback.setSpeed(settings.integer("speed"));
    canvas.restoreView(settings.child("view"));
    if (setup.challenge() != null && !Browser.isNarrow()) {
      shell.panel().show(ChallengeTab.KEY);
    }
  }

  private void greet(Data document) {
    Challenge challenge = table.challenge();
    if (challenge != null && table.turn() == Colour.BLUE && table.count(Colour.BLUE) == 0) {
      shell.notices().show(Table.ADVICE, Message.of("battle.army.blue.text", challenge.budget()));
    }
    if (challenge == null || document.has("title")) {
      LinkNotices.greet(shell.notices(), Mode.BATTLE, document);
    }
  }

  @Override
  public Later<Data> beginAfresh() {
    Camera camera = canvas.camera();
    Armies field =
        Browser.isNarrow()
            ? Armies.none(cellsIn(camera.width(), camera), cellsIn(camera.height(), camera))
            : Armies.none(FIRST_WIDTH, FIRST_HEIGHT);
    table.change(game -> game.begin(new Setup(field, Terms.DEFAULT, null)));
    start.generate(Browser.newSeed());
    autosave.save();
    return Later.of(Data.create());
  }

  private static int cellsIn(int pixels, Camera camera) {
    return Math.max(24, (int) (pixels / camera.ratio() / PHONE_CELL));
  }

  private void keepSaving() {
    savedStart = table.game().start();
    table.onChange(this::save);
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
    if (playback.isCatchingUp()) {
      return;
    }
    if (playback.isRunning() && table.game().start().equals(savedStart)) {
      autosave.saveWhileRunning();
    } else {
      savedStart = table.game().start();
      autosave.save();
    }
  }

  private Data snapshot() {
    Data snapshot = withInputs(table.game().current());
    if (table.challenge() != null) {
      // A challenge keeps its armies as drawn, so the battle is fought again up to here.
      snapshot.child("settings").put("generation", playback.destination());
    }
    Settings draft = table.game().draft();
    if (draft != null) {
      Data texts = Data.create();
      Settings.NAMES.forEach(name -> texts.put(name, draft.get(name)));
      snapshot.put("draft", texts);
    }
    return snapshot;
  }

  /** A link holds the start and a generation, from which the board and any outcome follow. */
  private Later<Data> document() {
    Game game = table.game();
    if (table.turn() == Colour.RED && game.populations().count(Colour.BLUE, 0) == 0) {
      return Later.of(game).map(Keeper::invitation);
    }
    Data document = withInputs(game.start());
    document.child("settings").put("generation", game.generation());
    return Later.of(document);
  }

  private static Data invitation(Game game) {
    return BattleDocument.of(game.invitation());
  }

  private Data withInputs(Setup setup) {
    Data document = BattleDocument.of(setup);
    Data settings = document.child("settings");
    start.saveTo(settings.put("speed", playback.speed()).put("view", canvas.savedView()));
    return document;
  }
}
