package dev.lifeboard.client.battle.tournament;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.battle.BattleProtocol;
import dev.lifeboard.client.protocol.battle.RefereeRequest;
import dev.lifeboard.client.protocol.battle.TournamentDocument;
import dev.lifeboard.client.worker.LazyWorker;
import dev.lifeboard.engine.battle.Arena;
import dev.lifeboard.engine.battle.Army;
import dev.lifeboard.engine.battle.GridReader;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;

/** Fetches the armies that a class has handed in, and has a worker fight their tournament once. */
final class Referee {
  private final TournamentLink link;
  private final Arena arena;
  private final List<Data> pupils = new ArrayList<>();
  private final List<Army> armies = new ArrayList<>();
  private final List<Message> leftOut = new ArrayList<>();
  private double progress;
  private final LazyWorker worker =
      new LazyWorker(
          "battle-worker", BattleProtocol.REFEREED, share -> progress = share.doubleValue());
  private boolean cancelled;

  Referee(TournamentLink link, Arena arena) {
    this.link = link;
    this.arena = arena;
  }

  /** Gives the result with its armies. It fails if it is cancelled. */
  Later<TournamentDocument> run(List<Data> entrants) {
    Later<Boolean> fetched = Later.of(true);
    for (Data pupil : entrants) {
      fetched = fetched.chain(before -> cancelled ? Later.of(true) : admit(pupil));
    }
    return fetched.chain(all -> fight()).map(this::named).always(worker::stop);
  }

  /** From 0 to 1. */
  double progress() {
    return progress;
  }

  /** Whose armies could not take part, and why. */
  List<Message> leftOut() {
    return leftOut;
  }

  void cancel() {
    cancelled = true;
    worker.stop();
  }

  private Later<Boolean> admit(Data pupil) {
    String name = pupil.text("nickname");
    return link.armyOf(pupil)
        .map(
            army ->
                armies.add(arena.admit(name, GridReader.read(army.text("pattern"))))
                    && pupils.add(pupil))
        .recover(why -> Later.of(leftOut.add(Message.of("tournament.leftOut", name, why))));
  }

  private Later<Data> fight() {
    return cancelled
        ? Later.failed(Message.of("worker.stopped"))
        : worker.link().call(BattleProtocol.REFEREE, RefereeRequest.of(arena, armies));
  }

  private TournamentDocument named(Data result) {
    TournamentDocument document = new TournamentDocument(result);
    for (Data row : document.table()) {
      Data pupil = pupils.get(row.integer("army"));
      row.put("pupil", pupil.number("id")).put("nickname", pupil.text("nickname"));
    }
    return document.withArmies(armies);
  }
}
