package dev.lifeboard.client.match3;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.share.Arrival;
import dev.lifeboard.client.share.LinkNotices;
import dev.lifeboard.client.share.ShareDialog;
import dev.lifeboard.client.shell.Intake;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.storage.Autosave;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.GameText;
import dev.lifeboard.engine.match3.Match;
import dev.lifeboard.engine.match3.Setup;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import java.math.BigInteger;
import org.teavm.jso.file.Blob;

/** Keeps the game, in autosave, as links and as files, and opens it again from any of them. */
final class Keeper implements Arrival.Ways {
  /** Room for the longest game that may be shared, however its lines end. */
  private static final int MOST_FILE_MEGABYTES = 2;

  private final Shell shell;
  private final Notices notices;
  private final Table table;
  private final Autosave autosave;
  private final ShareDialog shareDialog;

  Keeper(Shell shell, Table table) {
    this.shell = shell;
    this.table = table;
    notices = shell.notices();
    autosave = new Autosave(Mode.MATCH3.kind(), notices, this::snapshot);
    shareDialog = new ShareDialog(shell, this::document, this::download);
    shell.addAction(
        "open", "folder-open", new Intake(shell, (file, pasted) -> openFile(file))::choose);
  }

  /** Opens the saved game, or the link's, or a new one. */
  void begin() {
    Arrival.open(shell, autosave, this)
        .then(opened -> autosave.save())
        .always(() -> table.onChange(autosave::save));
  }

  void share() {
    shareDialog.share(document());
  }

  @Override
  public Later<Data> beginAfresh() {
    table.deal(Setup.standard(Browser.newSeed()), null);
    return Later.of(Data.create());
  }

  @Override
  public Later<Data> follow(Data document) {
    Message terms = challenge(document.text("pattern"));
    String title = document.text("title");
    Message greeting = title.isEmpty() ? terms : Message.of("match3.link.titled", title, terms);
    LinkNotices.greet(notices, Mode.MATCH3, greeting);
    return Later.of(document);
  }

  private void openFile(Blob file) {
    Intake.textOf(file, MOST_FILE_MEGABYTES, "match3.file.tooLarge")
        .map(this::challenge)
        .then(terms -> notices.show(LinkNotices.TOPIC, terms))
        .otherwise(why -> LinkNotices.apologise(notices, why));
  }

  @Override
  public Later<Data> resume(Data saved) {
    Game rival = saved.has("rival") ? GameText.readOwn(saved.text("rival")) : null;
    table.resume(Match.of(GameText.readOwn(saved.text("game")), rival));
    return Later.of(saved);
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
