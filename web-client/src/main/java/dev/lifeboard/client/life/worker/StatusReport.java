package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.session.Inputs;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.life.session.LiveBoard;
import dev.lifeboard.client.life.session.Playback;
import dev.lifeboard.client.worker.Wire;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.LifeLike;
import dev.lifeboard.engine.universe.BirthsAndDeaths;

/** Writes down all that the page shows of a session; the page's {@code Status} reads it. */
final class StatusReport {
  private StatusReport() {}

  static Data of(LifeSession session) {
    LiveBoard board = session.board();
    Data status =
        Data.create()
            .put("generation", board.generation())
            .put("population", board.population())
            .put("field", Wire.of(board.topology()))
            .put("inputs", inputs(session.inputs()))
            .put("problems", problems(session.inputs()))
            .put("sizePending", session.choices().isSizePending())
            .put("soupPending", session.choices().isSoupPending());
    BirthsAndDeaths turnover = board.turnover();
    if (turnover != null) {
      status.put("births", turnover.births()).put("deaths", turnover.deaths());
    }
    addRule(status, board.rule());
    addPlayback(status, session.player());
    return status;
  }

  static Data inputs(Inputs inputs) {
    Data texts = Data.create();
    for (Input input : Input.values()) {
      texts.put(input.key(), inputs.text(input));
    }
    return texts;
  }

  private static Data problems(Inputs inputs) {
    Data problems = Data.create();
    for (Input input : Input.values()) {
      Message problem = inputs.problem(input);
      if (problem != null) {
        problems.put(input.key(), problem);
      }
    }
    return problems;
  }

  private static void addRule(Data status, Rule rule) {
    status.put("rule", rule.toString()).put("states", rule.states());
    status.put("bornFromNothing", rule.bornFromNothing());
    LifeLike toggles = LifeLike.of(rule);
    if (toggles != null) {
      status.put("birth", toggles.birth()).put("survival", toggles.survival());
    }
  }

  private static void addPlayback(Data status, Playback player) {
    status.put("playing", player.isPlaying()).put("shortfallRate", player.shortfallRate());
    status.put("slowed", player.isSlowedForFlashing());
    Playback.Jump jump = player.jump();
    if (jump != null) {
      status.put("jumpFrom", jump.from()).put("jumpTo", jump.to());
    }
  }
}
