package dev.lifeboard.client.battle;

import dev.lifeboard.client.battle.session.BattleSession;
import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.timing.Pacer;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/**
 * Steps the battle as time passes. A step of the usual field takes microseconds, so it runs in the
 * page's own animation frames, which is also what holds it to a few generations a frame.
 */
final class Playback {
  /** Generations a second; the last is all that a screen of 60 frames a second can show. */
  static final List<Integer> SPEEDS =
      List.of(1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 90, 120, 180, 240);

  private static final int MAX_GENERATIONS_A_FRAME = 4;

  /** On a huge field a frame ends early, so that Pause is heard. */
  private static final double MAX_MILLIS_A_FRAME = 8;

  private static final double MAX_BEHIND_MILLIS = 100;

  private final BattleModel model;
  private final Pacer pacer = new Pacer(MAX_BEHIND_MILLIS);
  private int speed = 30;
  private boolean running;
  private boolean held;
  private boolean frameRequested;
  private double discardedBefore;

  /** The generation being hurried to, with no pacing, or 0. */
  private int target;

  /** The start from which it is hurried to; a change of start ends the hurry. */
  private @Nullable Setup replayed;

  private Runnable onArrival = () -> {};

  Playback(BattleModel model) {
    this.model = model;
    model.onChange(this::follow);
    Browser.onVisibilityChange(() -> pacer.restart(Performance.now()));
  }

  boolean isRunning() {
    return running;
  }

  boolean isCatchingUp() {
    return target > 0;
  }

  /** The generation on show, or the one that is being hurried to. */
  int destination() {
    return Math.max(target, model.game().generation());
  }

  int speed() {
    return speed;
  }

  /** The waiting time given up since the battle began. */
  double discardedSeconds() {
    return (pacer.discardedMillis() - discardedBefore) / 1000;
  }

  /** A speed that the slider does not offer is passed over. */
  void setSpeed(int perSecond) {
    speed = SPEEDS.contains(perSecond) ? perSecond : speed;
    pacer.setRate(speed);
    pacer.restart(Performance.now());
  }

  void play() {
    Message refusal = model.game().whyNoStep();
    model.advise(refusal);
    if (refusal == null) {
      running = true;
      setSpeed(speed);
      requestFrame();
      model.changed();
    }
  }

  void pause() {
    running = false;
    target = 0;
    model.changed();
  }

  void toggle() {
    if (running) {
      pause();
    } else {
      play();
    }
  }

  /** Pauses, then changes the game. */
  void pauseFor(Consumer<BattleSession> change) {
    running = false;
    target = 0;
    Message refusal = model.attempt(change);
    model.advise(refusal);
    if (refusal != null) {
      model.changed();
    }
  }

  void step() {
    pauseFor(BattleSession::step);
  }

  void reset() {
    pauseFor(BattleSession::reset);
  }

  /** Stands still, owing nothing, while a stroke is being drawn. */
  void hold(boolean on) {
    held = on;
    pacer.restart(Performance.now());
  }

  /** Fights up to this generation as fast as it can, pauses there, and then does something more. */
  void catchUp(int generation, Runnable then) {
    if (generation > 0 && model.game().whyNoStep() == null) {
      target = generation;
      replayed = model.game().start();
      onArrival = then;
      play();
    } else {
      then.run();
    }
  }

  private void follow() {
    BattleSession game = model.game();
    if (isCatchingUp() && (game.draft() != null || !game.start().equals(replayed))) {
      running = false;
      target = 0;
    }
    running &= game.whyNoStep() == null;
    if (game.generation() == 0) {
      discardedBefore = pacer.discardedMillis();
    }
  }

  private void requestFrame() {
    if (!frameRequested) {
      frameRequested = true;
      Window.requestAnimationFrame(time -> frame());
    }
  }

  private void frame() {
    frameRequested = false;
    if (running && !held && !Browser.isHidden()) {
      advance(model.game());
    }
    if (running) {
      requestFrame();
    }
  }

  private void advance(BattleSession game) {
    double began = Performance.now();
    int steps = 0;
    while (game.whyNoStep() == null
        && (steps == 0 || Performance.now() - began < MAX_MILLIS_A_FRAME)
        && isDue(game, steps, began)) {
      game.step();
      steps++;
    }
    boolean arrived = isCatchingUp() && (game.generation() >= target || game.outcome() != null);
    running &= !arrived;
    if (steps > 0) {
      model.changed();
    }
    target = running ? target : 0;
    if (arrived) {
      onArrival.run();
    }
  }

  private boolean isDue(BattleSession game, int stepsThisFrame, double now) {
    if (isCatchingUp()) {
      return game.generation() < target;
    }
    return stepsThisFrame < MAX_GENERATIONS_A_FRAME && pacer.take(now, 1) == 1;
  }
}
