package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.session.Inputs;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.life.session.LiveBoard;
import dev.lifeboard.client.life.session.Playback;
import dev.lifeboard.client.protocol.PackedField;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.life.NeighbourCounts;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.LifeLike;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import org.teavm.jso.core.JSString;

/** Fills in the part of a status that comes from the board, the inputs and playback. */
final class SessionStatus {
  private SessionStatus() {}

  static StatusReport of(LifeSession session) {
    LiveBoard board = session.board();
    StatusReport status = StatusReport.blank();
    status.generation = PackedNumber.of(board.generation());
    status.population = PackedNumber.of(board.population());
    status.field = PackedField.of(board.topology());
    status.sizePending = session.choices().isSizePending();
    status.soupPending = session.choices().isSoupPending();
    BirthsAndDeaths turnover = board.turnover();
    if (turnover != null) {
      status.births = PackedNumber.of(turnover.births());
      status.deaths = PackedNumber.of(turnover.deaths());
    }
    addInputs(status, session.inputs());
    addRule(status, board.rule());
    addPlayback(status, session.player());
    return status;
  }

  private static void addInputs(StatusReport status, Inputs inputs) {
    for (Input input : Input.values()) {
      Message problem = inputs.problem(input);
      status.inputs.push(JSString.valueOf(inputs.text(input)));
      status.problems.push(problem == null ? null : PackedText.of(problem));
    }
  }

  private static void addRule(StatusReport status, Rule rule) {
    status.rule = rule.toString();
    status.states = rule.states();
    status.bornFromNothing = rule.bornFromNothing();
    LifeLike toggles = LifeLike.of(rule);
    status.counts =
        toggles == null ? null : NeighbourCounts.of(toggles.birth(), toggles.survival());
  }

  private static void addPlayback(StatusReport status, Playback player) {
    status.playing = player.isPlaying();
    status.shortfallRate = player.shortfallRate();
    status.slowed = player.isSlowedForFlashing();
    Playback.Jump jump = player.jump();
    if (jump != null) {
      status.jumpFrom = PackedNumber.of(jump.from());
      status.jumpTo = PackedNumber.of(jump.to());
    }
  }
}
