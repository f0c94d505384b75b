package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.session.Inputs;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.life.session.LiveBoard;
import dev.lifeboard.client.life.session.Playback;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.PackedField;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.life.BoardSummary;
import dev.lifeboard.client.protocol.life.NeighbourCounts;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.StateStyle;
import dev.lifeboard.engine.rule.life.LifeLike;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.split.SplitPoint;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import java.util.List;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int32Array;

/** Fills in the part of a status that comes from the board, the inputs and playback. */
public final class SessionStatus {
  private SessionStatus() {}

  static StatusReport of(LifeSession session) {
    StatusReport status = of(session.board(), session.player());
    status.pickedState = session.editor().pickedState();
    status.sizePending = session.choices().isSizePending();
    status.soupPending = session.choices().isSoupPending();
    addInputs(status, session.inputs());
    return status;
  }

  /** What scripts are told of a board. */
  public static BoardSummary summary(LiveBoard board, List<Message> warnings) {
    return BoardSummary.of(
        new RuleSpec(board.rule(), board.topology()).toString(),
        board.generation(),
        board.population(),
        board.bounds(),
        board.rule().states() > 2 ? board.snapshot().cells().stateCounts() : null,
        warnings);
  }

  /** The status of a board that has no inputs. */
  public static StatusReport of(LiveBoard board, Playback player) {
    StatusReport status = StatusReport.blank();
    status.generation = PackedNumber.of(board.generation());
    status.population = PackedNumber.of(board.population());
    status.field = PackedField.of(board.topology());
    status.empty = board.isEmpty();
    BirthsAndDeaths turnover = board.turnover();
    if (turnover != null) {
      status.births = PackedNumber.of(turnover.births());
      status.deaths = PackedNumber.of(turnover.deaths());
    }
    addRule(status, board.rule());
    addPlayback(status, player);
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
    status.plainRule = rule.withoutMarks().toString();
    status.takesHistory = rule instanceof LifeRule && rule.states() == 2;
    status.states = rule.states();
    for (int state = 1; rule.hasMarks() && state < rule.states(); state++) {
      status.marks |= rule.isCounted(state) ? 0 : 1 << state;
    }
    status.geometry = Ordinals.of(rule.geometry());
    status.colours = rule.styles().isEmpty() ? null : coloursOf(rule.styles());
    status.bornFromNothing = rule.bornFromNothing();
    LifeLike toggles = LifeLike.of(rule.withoutMarks());
    status.counts =
        toggles == null ? null : NeighbourCounts.of(toggles.birth(), toggles.survival());
  }

  @SplitPoint(SplitPoint.FAMILIES)
  private static Int32Array coloursOf(List<StateStyle> styles) {
    Int32Array colours = new Int32Array(2 * styles.size());
    for (int at = 0; at < colours.getLength(); at++) {
      colours.set(at, styles.get(at % styles.size()).colourOn(at < styles.size(), styles.get(0)));
    }
    return colours;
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
