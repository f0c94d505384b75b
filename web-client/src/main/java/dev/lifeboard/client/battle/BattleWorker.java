package dev.lifeboard.client.battle;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.battle.BattleDocument;
import dev.lifeboard.client.protocol.battle.BattleProtocol;
import dev.lifeboard.client.protocol.battle.RefereeRequest;
import dev.lifeboard.client.protocol.battle.SearchReport;
import dev.lifeboard.client.protocol.battle.SearchRequest;
import dev.lifeboard.client.protocol.battle.TournamentDocument;
import dev.lifeboard.client.worker.SliceLoop;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.battle.ArmySearch;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.battle.Tournament;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.core.JSNumber;

/** Runs the computer's search, in slices so that Cancel is heard, or else a tournament. */
public final class BattleWorker {
  private static final double SEARCH_MILLIS = 2000;
  private static final double SLICE_MILLIS = 40;

  /** On a large field the search takes longer, as an army chosen from fewer would be a guess. */
  private static final double FEWEST_BATTLES = 8;

  private final WorkerHost host = new WorkerHost();
  private final SliceLoop loop = new SliceLoop(this::slice);
  private @Nullable ArmySearch search;
  private Later<SearchReport> answer = new Later<>();
  private double began;

  private BattleWorker() {
    host.answerLater(BattleProtocol.SEARCH, this::begin);
    host.answer(BattleProtocol.REFEREE, this::referee);
    host.run(BattleProtocol.CANCEL, () -> finish(SearchReport.of(0, 0, "")));
  }

  public static void main(String[] args) {
    new BattleWorker();
  }

  private Later<SearchReport> begin(SearchRequest question) {
    Setup setup = BattleDocument.read(question.battle);
    Challenge challenge = Objects.requireNonNull(setup.challenge());
    search = new ArmySearch(setup.armies(), setup.terms(), challenge, question.seed);
    answer = new Later<>();
    began = Performance.now();
    loop.wake();
    return answer;
  }

  private double slice() {
    if (search == null) {
      return SliceLoop.IDLE;
    }
    search.run(SliceLoop.budget(SLICE_MILLIS));
    double share =
        Math.min((Performance.now() - began) / SEARCH_MILLIS, search.tried() / FEWEST_BATTLES);

    if (share < 1) {
      host.emit(BattleProtocol.PROGRESS, SearchReport.of(search.tried(), share, ""));
    } else {
      finish(SearchReport.of(search.tried(), 1, search.best().toString()));
    }
    return 0;
  }

  private Data referee(RefereeRequest request) {
    Tournament tournament = request.unpack();
    while (!tournament.isOver()) {
      tournament.run(SliceLoop.budget(SLICE_MILLIS));
      host.emit(
          BattleProtocol.REFEREED,
          JSNumber.valueOf((double) tournament.matches().size() / tournament.length()));
    }
    return TournamentDocument.of(tournament).json();
  }

  private void finish(SearchReport result) {
    search = null;
    answer.complete(result);
  }
}
