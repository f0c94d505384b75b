package dev.lifeboard.client.match3;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.share.BoardOpener;
import dev.lifeboard.client.share.ShareDialog;
import dev.lifeboard.client.shell.FileInput;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.storage.Autosave;
import dev.lifeboard.client.storage.Miniature;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.storage.Recent;
import dev.lifeboard.client.storage.RecentEntry;
import dev.lifeboard.client.storage.Summary;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.GameText;
import dev.lifeboard.engine.match3.GameWithTarget;
import dev.lifeboard.engine.match3.OwnGrid;
import dev.lifeboard.engine.match3.Position;
import dev.lifeboard.engine.match3.Setup;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import java.math.BigInteger;
import org.teavm.jso.file.Blob;

/** Keeps the game, in autosave, as links and as files, and opens it again from any of them. */
final class Match3Persistence implements BoardOpener.Ways {
  /** Room for the longest game that may be shared, however its lines end. */
  private static final int MAX_FILE_MEGABYTES = 2;

  private final Notices notices;
  private final Match3Model model;
  private final SetupPanel setup;
  private final Autosave autosave;
  private final BoardOpener opener;
  private final ShareDialog shareDialog;
  private int savedDeals;
  private int savedEdits;

  Match3Persistence(Shell shell, Match3Model model, SetupPanel setup) {
    this.model = model;
    this.setup = setup;
    notices = shell.notices();
    autosave = new Autosave(Mode.MATCH3.kind(), notices, () -> Later.of(snapshot()));
    opener = new BoardOpener(shell, autosave, this);
    shareDialog = new ShareDialog(shell, this::download);
    ShareDialog.addButton(shell, () -> shareDialog.share(this::document));
    shell.addAction(
        "open", "folder-open", new FileInput(shell, (files, pasted) -> openFile(files[0]))::choose);
    model.onChange(this::save);
    setup.listen(this::save, this::playDaily);
  }

  /** Opens the saved game, or the link's, or a new one. */
  void begin() {
    opener.open();
  }

  void share() {
    shareDialog.share(this::document);
  }

  @Override
  public Later<Data> beginAfresh() {
    model.deal(Setup.standard(Browser.newSeed()), null, Origin.RANDOM);
    return Later.of(Data.create());
  }

  @Override
  public Later<Message> follow(Data document) {
    Message terms = challenge(document.text("pattern"), Origin.LINK);
    String title = document.text("title");
    return Later.of(title.isEmpty() ? terms : Message.of("match3.link.titled", title, terms));
  }

  @Override
  public Later<Data> resume(Data saved, Origin origin) {
    Game rival = saved.has("rival") ? GameText.readOwn(saved.text("rival")) : null;
    model.resume(
        GameWithTarget.of(GameText.readOwn(saved.text("game")), rival),
        origin,
        saved.flag("newBest"));
    if (saved.has("waiting")) {
      setup.restore(saved.child("waiting"));
    }
    return Later.of(saved);
  }

  @Override
  public void opened() {
    savedDeals = model.deals();
    savedEdits = model.edits();
  }

  /** Goes on with today's game, wherever it was left, or else begins it. */
  private void playDaily(Setup today) {
    if (model.game().movesMade() > 0 && tagOf(model.match()).equals(tagOf(today))) {
      return;
    }
    Runnable deal = () -> model.deal(today, null, Origin.DAILY);
    autosave
        .settled()
        .chain(done -> Recent.list())
        .otherwise(problem -> deal.run())
        .then(
            list -> {
              RecentEntry begun = list.tagged(tagOf(today));
              if (begun == null) {
                deal.run();
              } else {
                opener.resume(begun);
              }
            });
  }

  private void openFile(Blob file) {
    FileInput.textOf(file, MAX_FILE_MEGABYTES, "match3.file.tooLarge")
        .map(text -> GameText.isGame(text) ? challenge(text, Origin.FILE) : playOn(text))
        .then(terms -> notices.show(BoardOpener.TOPIC, terms))
        .otherwise(why -> notices.warn(BoardOpener.TOPIC, Message.of("match3.file.failed", why)));
  }

  private Message playOn(String rows) {
    try {
      setup.playOn(OwnGrid.read(rows), Origin.FILE);
      return Message.of("match3.own.opened");
    } catch (InputException fault) {
      throw new InputException("match3.own.notAGrid", fault.problem());
    }
  }

  /** Deals a shared game's tiles afresh, against the score that its moves make, and says so. */
  private Message challenge(String text, Origin origin) {
    Game shared = GameText.read(text);
    boolean played = shared.movesMade() > 0;
    model.deal(shared.setup(), played ? shared : null, origin);
    return played
        ? Message.of("match3.link.beat", BigInteger.valueOf(shared.score()), shared.movesMade())
        : Message.of("match3.link.unplayed");
  }

  private void save() {
    if (opener.isBusy()) {
      return;
    }
    if (model.deals() != savedDeals) {
      autosave.begin(model.origin());
    }
    if (model.edits() != savedEdits) {
      Autosave.Snapshot played = snapshot();
      autosave.keep(() -> Later.of(played));
    } else {
      autosave.save();
    }
    opened();
  }

  private Autosave.Snapshot snapshot() {
    Game game = model.game();
    Data saved =
        Data.create()
            .put("game", GameText.write(game))
            .put("newBest", model.isNewBest())
            .put("waiting", setup.waiting());
    Game rival = model.match().rival();
    if (rival != null) {
      saved.put("rival", GameText.write(rival));
    }
    int size = game.setup().size();
    Miniature picture = new Miniature(size, size);
    for (int at = 0; at < size * size; at++) {
      picture.set(
          at % size, at / size, (char) ('0' + game.grid().at(new Position(at / size, at % size))));
    }
    Message caption =
        Message.of("recent.match3", BigInteger.valueOf(game.score()), game.movesMade());
    return new Autosave.Snapshot(
        saved, new Summary("", caption, picture.toString(), tagOf(model.match())));
  }

  /** A game against a friend, or on an own grid, is not found again by its tiles. */
  private static String tagOf(GameWithTarget match) {
    return match.rival() == null && match.game().setup().own() == null
        ? tagOf(match.game().setup())
        : "";
  }

  private static String tagOf(Setup setup) {
    return setup.seed() + " " + setup.size() + " " + setup.kinds() + " " + setup.endless();
  }

  private Later<Data> document() {
    return model.game().movesMade() > GameText.MAX_MOVES
        ? Later.failed(Message.of("match3.error.tooLong", GameText.MAX_MOVES))
        : Later.of(Data.create().put("pattern", GameText.write(model.game())));
  }

  private void download() {
    Browser.download(
        "match3-" + model.game().setup().seed() + ".txt", GameText.write(model.game()));
  }
}
