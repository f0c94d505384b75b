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

/** Opens and exports the text grid that the command line referees. A Life pattern is stamped. */
final class GridFiles {
  private static final String TOPIC = "file";

  private final Notices notices;
  private final BattleModel model;
  private final Playback playback;
  private final Editor editor;

  private GridFiles(Notices notices, BattleModel model, Playback playback, Editor editor) {
    this.notices = notices;
    this.model = model;
    this.playback = playback;
    this.editor = editor;
  }

  static void install(Shell shell, BattleModel model, Playback playback, Editor editor) {
    GridFiles files = new GridFiles(shell.notices(), model, playback, editor);
    FileInput fileInput = new FileInput(shell, (blobs, pasted) -> files.open(blobs[0]));
    shell.addAction("open", "folder-open", fileInput::choose);
    shell.addAction("export", "download", () -> export(model.game()));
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
    Message problem = model.attempt(game -> game.open(text));
    if (problem != null) {
      editor
          .paste(text)
          .then(stamped -> notices.dismiss(TOPIC))
          .otherwise(
              why ->
                  refuse(
                      problem.key().equals("battle.grid.none") && why.key().startsWith("format.at")
                          ? why
                          : problem));
      return;
    }
    playback.pause();
    model.advise(null);
    Armies armies = model.game().armies();
    notices.brief(TOPIC, Message.of("battle.opened", armies.width(), armies.height()));
  }

  private void refuse(Message problem) {
    notices.warn(TOPIC, Message.of("battle.notOpened", problem));
  }
}
