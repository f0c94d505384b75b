package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.session.GenerationCount;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.protocol.life.BoardSummary;
import dev.lifeboard.client.protocol.life.EdgeChange;
import dev.lifeboard.client.protocol.life.EdgeOutcome;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.NeighbourCounts;
import dev.lifeboard.client.protocol.life.Painting;
import dev.lifeboard.client.protocol.life.PresetChoice;
import dev.lifeboard.client.protocol.life.StateNames;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeLike;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.math.BigInteger;

/** Translates the commands of the Life mode's controls into calls on the session. */
final class SessionCommands {
  private final LifeSession session;
  private final FramePublisher publisher;
  private final FileCommands files;

  SessionCommands(LifeSession session, FramePublisher publisher, FileCommands files) {
    this.files = files;
    this.session = session;
    this.publisher = publisher;
  }

  void register(WorkerHost host) {
    host.on(LifeProtocol.PLAY, reducedMotion -> session.play(reducedMotion.booleanValue()));
    host.run(LifeProtocol.PAUSE, () -> session.player().pause());
    host.run(LifeProtocol.STEP, () -> step());
    host.on(LifeProtocol.HOLD, hold -> session.player().hold(hold.booleanValue()));
    host.on(LifeProtocol.HIDE, hide -> session.player().hide(hide.booleanValue()));
    host.on(
        LifeProtocol.ALLOW_FLASHING, allow -> session.player().allowFlashing(allow.booleanValue()));
    host.on(LifeProtocol.LAB_MODE, mode -> session.setLabMode(mode.booleanValue()));
    host.answerLater(LifeProtocol.GO_TO, target -> goTo(target.stringValue()));
    host.answerLater(LifeProtocol.ADVANCE, by -> advance(by.stringValue()));

    host.on(LifeProtocol.TYPE, typed -> session.type(typed.input(), typed.text));
    host.run(LifeProtocol.APPLY_RULE, () -> session.applyRule());
    host.on(LifeProtocol.SET_RULE, rule -> session.setRule(RuleParser.parse(rule.stringValue())));
    host.on(LifeProtocol.TOGGLE_COUNTS, this::toggle);
    host.answer(LifeProtocol.SET_EDGES, this::changeEdges);
    host.run(LifeProtocol.APPLY_PENDING, () -> session.applyPending());

    host.run(LifeProtocol.CANCEL_PENDING, () -> session.cancelPending());
    host.run(LifeProtocol.ACCEPT_SIZE, () -> session.acceptSize());
    host.run(LifeProtocol.RESET, () -> session.reset());
    host.run(LifeProtocol.CLEAR, () -> session.clear());
    host.on(LifeProtocol.RANDOMISE, seed -> session.randomise(seed.intValue()));
    host.on(LifeProtocol.PLACE_PRESET, this::place);
    host.on(LifeProtocol.PICK_STATE, state -> session.editor().pickState(state.intValue()));
    host.answer(LifeProtocol.STATE_NAMES, none -> StateNames.of(session.board().rule()));
    host.on(LifeProtocol.PAINT, this::paint);
    host.on(LifeProtocol.SET_CELL, cell -> session.setCell(cell.x, cell.y, cell.alive));
  }

  private void step() {
    session.step();
    publisher.run();
  }

  private Later<BoardSummary> advance(String generations) {
    BigInteger count = GenerationCount.fromProgram(generations);
    return goTo(session.board().generation().add(count).toString());
  }

  private Later<BoardSummary> goTo(String generation) {
    Later<BoardSummary> arrived = new Later<>();
    session.goTo(
        generation,
        problem -> {
          publisher.sendStatus();
          if (problem == null) {
            arrived.complete(files.describe());
          } else {
            arrived.fail(problem);
          }
        });
    return arrived;
  }

  private void toggle(NeighbourCounts toggle) {
    LifeLike now = LifeLike.of(session.board().rule().withoutMarks());
    if (now != null) {
      session.setRule(
          new LifeLike(now.birth() ^ toggle.birth, now.survival() ^ toggle.survival).rule());
    }
  }

  /** Where cells would be lost it only pauses and counts them, until the loss is accepted. */
  private EdgeOutcome changeEdges(EdgeChange change) {
    Topology field = session.choices().fieldWith(change.like.unpack());
    BigInteger lost = change.accepted ? BigInteger.ZERO : session.outside(field);
    if (lost.signum() > 0) {
      session.player().pause();
    } else {
      session.setField(field);
    }
    return EdgeOutcome.of(lost.signum() > 0 ? session.loss(field, lost) : null);
  }

  private void place(PresetChoice preset) {
    if (preset.field != null) {
      session.setField(preset.field.unpack());
    }
    session.place(preset.preset());
    publisher.reframe();
  }

  private void paint(Painting painting) {
    session.player().hold(false);
    session.paint(
        painting.stroke.unpack().shape(session.board().rule().geometry()),
        painting.erases ? 0 : session.editor().pickedState());
  }
}
