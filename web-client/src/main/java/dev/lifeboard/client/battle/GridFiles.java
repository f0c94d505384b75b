package dev.lifeboard.client.battle;

import dev.lifeboard.client.battle.session.BattleSession;
import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.shell.FileInput;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.GridReader;
import dev.lifeboard.engine.message.Message;
import org.teavm.jso.file.Blob;

/** Opens and exports the text grid that the command line referees. */
final class GridFiles {
  private static final String TOPIC = "file";

  private final Notices notices;
  private final BattleModel table;
  private final Playback playback;

  private GridFiles(Notices notices, BattleModel table, Playback playback) {
    this.notices = notices;
    this.table = table;
    this.playback = playback;
  }

  static void install(Shell shell, BattleModel table, Playback playback) {
    GridFiles files = new GridFiles(shell.notices(), table, playback);
    FileInput intake = new FileInput(shell, (file, pasted) -> files.open(file));
    shell.addAction("open", "folder-open", intake::choose);
    shell.addAction("export", "download", () -> export(table.game()));
  }

  static void export(BattleSession game) {
    Browser.download("battle.txt", game.export());
  }

  private void open(Blob file) {
    FileInput.textOf(file, GridReader.MEGABYTES, "battle.grid.tooLarge")
        .then(this::open)
        .otherwise(this::refuse);
  }

  private void open(String text) {
    Message problem = table.attempt(game -> game.open(text));
    if (problem != null) {
      refuse(problem);
      return;
    }
    playback.pause();
    table.advise(null);
    Armies armies = table.game().armies();
    notices.brief(TOPIC, Message.of("battle.opened", armies.width(), armies.height()));
  }

  private void refuse(Message problem) {
    notices.warn(TOPIC, Message.of("battle.notOpened", problem));
  }
}
