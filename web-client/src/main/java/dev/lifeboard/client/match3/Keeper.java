package dev.lifeboard.client.match3;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Intake;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.share.LinkNotices;
import dev.lifeboard.client.share.ShareDialog;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.storage.Autosave;
import dev.lifeboard.client.storage.Links;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.GameText;
import dev.lifeboard.engine.match3.Match;
import dev.lifeboard.engine.match3.Setup;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import java.math.BigInteger;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.Blob;

/** Decides which game the page opens on, and keeps the game: in autosave, as links and as files. */
final class Keeper {
  /** Room for the longest game that may be shared, however its lines end. */
  private static final int MOST_FILE_MEGABYTES = 2;

  private final Notices notices;
  private final Table table;
  private final Autosave autosave;
  private final ShareDialog shareDialog;

  Keeper(Shell shell, Table table) {
    this.table = table;
    notices = shell.notices();
    autosave = new Autosave(Mode.MATCH3.kind(), notices, this::snapshot);
    shareDialog = new ShareDialog(shell, this::document, this::download);
    shell.addAction("match3.open", "folder-open", new Intake(this::openFile)::choose);
  }

  /** Opens the saved game, or the link's, or a new one. */
  void begin() {
    autosave
        .restore()
        .chain(this::open)
        .otherwise(problem -> table.deal(Setup.standard(Browser.newSeed()), null))
        .then(opened -> autosave.save())
        .always(() -> table.onChange(autosave::save));
  }

  void share() {
    shareDialog.share(document());
  }

  private Later<Data> open(Data saved) {
    if (saved.has("game")) {
      return Later.of(saved)
          .map(this::resume)
          .otherwise(why -> autosave.setAside(Message.of("autosave.damaged")));
    }
    if (Links.current().isEmpty()) {
      table.deal(Setup.standard(Browser.newSeed()), null);
      return Later.of(saved);
    }
    return Links.open(Mode.MATCH3.kind())
        .map(this::openLink)
        .otherwise(why -> LinkNotices.apologise(notices, why));
  }

  private Data openLink(Data document) {
    Message terms = challenge(document.text("pattern"));
    String title = document.text("title");
    Message greeting = title.isEmpty() ? terms : Message.of("match3.link.titled", title, terms);
    LinkNotices.greet(notices, Mode.MATCH3, greeting);
    return document;
  }

  private void openFile(Blob file) {
    Later<JSObject> text =
        file.getSize() > MOST_FILE_MEGABYTES * 1_000_000
            ? Later.failed(Message.of("match3.file.tooLarge", MOST_FILE_MEGABYTES))
            : Later.from(file.text(), Message.of("match3.file.unreadable"));
    text.map(read -> challenge(((JSString) read).stringValue()))
        .then(terms -> notices.show(LinkNotices.TOPIC, terms))
        .otherwise(why -> LinkNotices.apologise(notices, why));
  }

  private Data resume(Data saved) {
    Game rival = saved.has("rival") ? GameText.readOwn(saved.text("rival")) : null;
    table.resume(Match.of(GameText.readOwn(saved.text("game")), rival));
    return saved;
  }

  /** Deals a shared game's tiles afresh, against the score that its moves make, and says so. */
  private Message challenge(String text) {
    Game shared = GameText.read(text);
    boolean played = shared.movesMade() > 0;
    table.deal(shared.setup(), played ? shared : null);
    return played
        ? Message.of("match3.link.beat", BigInteger.valueOf(shared.score()), shared.movesMade())
        : Message.of("match3.link.unplayed");
  }

  private Later<Data> snapshot() {
    Data saved = Data.create().put("game", GameText.write(table.game()));
    Game rival = table.match().rival();
    return Later.of(rival == null ? saved : saved.put("rival", GameText.write(rival)));
  }

  private Later<Data> document() {
    return table.game().movesMade() > GameText.MOST_MOVES
        ? Later.failed(Message.of("match3.error.tooLong", GameText.MOST_MOVES))
        : Later.of(Data.create().put("pattern", GameText.write(table.game())));
  }

  private void download() {
    Browser.download(
        "match3-" + table.game().setup().seed() + ".txt", GameText.write(table.game()));
  }
}
