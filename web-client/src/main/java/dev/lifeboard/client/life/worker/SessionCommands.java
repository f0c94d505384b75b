package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.life.session.Preset;
import dev.lifeboard.client.worker.Wire;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeLike;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.text.NumberParser;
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
    host.on("play", options -> session.play(options.flag("reducedMotion")));
    host.on("pause", nothing -> session.player().pause());
    host.on("step", nothing -> step());
    host.on("hold", hold -> session.player().hold(hold.flag("on")));
    host.on("hide", hide -> session.player().hide(hide.flag("on")));
    host.on("flashing", allow -> session.player().allowFlashing(allow.flag("on")));
    host.on("labMode", mode -> session.setLabMode(mode.flag("on")));
    host.answerLater("goTo", target -> goTo(target.text("generation")));
    host.answerLater("advance", by -> advance(by.text("generations")));

    host.on("type", typed -> session.type(typed.choice("input", Input.values()), text(typed)));
    host.on("applyRule", nothing -> session.applyRule());
    host.on("rule", rule -> session.setRule(RuleParser.parse(text(rule))));
    host.on("toggle", this::toggle);
    host.answer("edges", this::changeEdges);
    host.on("applyPending", nothing -> session.applyPending());

    host.on("cancelPending", nothing -> session.cancelPending());
    host.on("acceptSize", nothing -> session.acceptSize());
    host.on("reset", nothing -> session.reset());
    host.on("clear", nothing -> session.clear());
    host.on("randomise", seed -> session.randomise(seed.integer("seed")));
    host.on("preset", this::place);
    host.on("stroke", this::paint);
    host.on("cell", cell -> session.setCell(cell.text("x"), cell.text("y"), cell.flag("alive")));
  }

  private static String text(Data arguments) {
    return arguments.text("text");
  }

  private void step() {
    session.step();
    publisher.run();
  }

  private Later<Data> advance(String generations) {
    BigInteger count = NumberParser.count(generations);
    // To a script, "1.500" is a fraction and not a grouped thousand.
    if (count == null || generations.indexOf('.') >= 0) {
      throw new InputException("life.bad.generation");
    }
    return goTo(session.board().generation().add(count).toString());
  }

  private Later<Data> goTo(String generation) {
    Later<Data> arrived = new Later<>();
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

  private void toggle(Data toggle) {
    LifeLike now = LifeLike.of(session.board().rule());
    if (now != null) {
      session.setRule(
          new LifeLike(
                  now.birth() ^ toggle.integer("birth"),
                  now.survival() ^ toggle.integer("survival"))
              .rule());
    }
  }

  /** Where cells would be lost it only pauses and counts them, until the loss is "accepted". */
  private Data changeEdges(Data change) {
    Topology plain = session.choices().fieldWith(change.choice("kind", Topology.Kind.values()));
    Topology field = plain.shifted(change.integer("shiftX"), change.integer("shiftY"));
    BigInteger lost = change.flag("accepted") ? BigInteger.ZERO : session.outside(field);
    if (lost.signum() > 0) {
      session.player().pause();
    } else {
      session.setField(field);
    }
    return Data.create().put("lost", lost).put("field", Wire.of(field));
  }

  private void place(Data preset) {
    if (preset.has("field")) {
      session.setField(Wire.topology(preset.child("field")));
    }
    session.place(preset.choice("preset", Preset.values()));
    publisher.reframe();
  }

  private void paint(Data stroke) {
    session.player().hold(false);
    session.paint(Wire.stroke(stroke).shape(), stroke.integer("state"));
  }
}
