package dev.lifeboard.client.battle;

import dev.lifeboard.client.battle.session.BattleSession;
import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.protocol.battle.BattleDocument;
import dev.lifeboard.client.protocol.battle.BattleProtocol;
import dev.lifeboard.client.protocol.battle.SearchReport;
import dev.lifeboard.client.protocol.battle.SearchRequest;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.client.worker.LazyWorker;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.GridReader;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;

/** Asks the worker for a blue army, shows its progress, and puts its answer on the board. */
final class ComputerOpponent {
  private static final String TOPIC = "search";

  private final Shell shell;
  private final BattleModel model;
  private final Playback playback;

  /** The start that is being answered, or null while no search is wanted. */
  private @Nullable Setup asked;

  private SearchReport progress = SearchReport.of(0, 0, "");
  private final LazyWorker worker =
      new LazyWorker("battle-worker", BattleProtocol.PROGRESS, report -> progress = report);

  ComputerOpponent(Shell shell, BattleModel model, Playback playback) {
    this.shell = shell;
    this.model = model;
    this.playback = playback;
    model.onChange(this::cancelIfStale);

    // A count that changes many times a second is not for reading out.
    shell
        .notices()
        .track(
            () -> asked == null ? null : tally("battle.searching", progress),
            Controls.progress("battle.progress", () -> progress.share),
            this::cancel)
        .attr("aria-live", "off");
  }

  void answer() {
    if (asked == null) {
      playback.pauseFor(this::ask);
    }
  }

  private void ask(BattleSession game) {
    SearchRequest question =
        SearchRequest.of(BattleDocument.of(game.invitation()), Browser.newSeed());
    game.reset();
    asked = game.start();
    progress = SearchReport.of(0, 0, "");
    shell.notices().dismiss(TOPIC);
    shell.panel().closeSheet();
    worker.link().call(BattleProtocol.SEARCH, question).then(this::place).otherwise(this::fail);
  }

  private void place(SearchReport answer) {
    if (asked != null && !answer.armies.isEmpty()) {
      Armies both = GridReader.read(answer.armies);
      asked = null;
      model.change(game -> game.answer(both));
      View fight = Controls.button("battle.fight", "swords", playback::play).styled("primary");
      shell.notices().show(BattleModel.ADVICE, tally("battle.answered", answer), fight);
    }
  }

  private void fail(Message problem) {
    asked = null;
    shell.notices().warn(TOPIC, problem);
  }

  private void cancelIfStale() {
    BattleSession game = model.game();
    if (asked != null && (!asked.equals(game.start()) || game.draft() != null)) {
      cancel();
    }
  }

  private void cancel() {
    asked = null;
    worker.link().call(BattleProtocol.CANCEL);
  }

  private static Message tally(String key, SearchReport report) {
    return Message.of(key, Texts.number(report.tried));
  }
}
