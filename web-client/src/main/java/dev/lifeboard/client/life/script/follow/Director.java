package dev.lifeboard.client.life.script.follow;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.TypedText;
import dev.lifeboard.engine.script.Playhead;
import dev.lifeboard.engine.script.Script;
import java.math.BigInteger;

/** Has the worker play a script: its speeds, pauses, stop and loop. */
final class Director {
  final Playhead playhead;
  private final LifeLink life;
  private double limit = Double.NaN;
  private double speed;

  /** A board that was resumed or edited keeps its speed until the script changes it. */
  Director(LifeLink life, Script script, boolean fresh) {
    this.life = life;
    playhead = new Playhead(script);
    playhead.advance(life.status().generation().doubleValue(), false, 0);
    speed = fresh ? 0 : playhead.speed();
  }

  static void play(LifeLink life) {
    life.set(LifeProtocol.PLAY, Browser.prefersReducedMotion());
  }

  void advance(double seconds) {
    Status status = life.status();
    Playhead.Cue cue =
        playhead.advance(status.generation().doubleValue(), status.isPlaying(), seconds);
    if (cue == Playhead.Cue.STOP) {
      life.call(LifeProtocol.PAUSE);
    } else if (cue == Playhead.Cue.LOOP) {
      life.call(LifeProtocol.SEEK, status.report().first)
          .then(
              back -> {
                advance(0);
                play(life);
              });
    }
    if (playhead.limit() != limit) {
      limit = playhead.limit();
      BigInteger generation = BigInteger.valueOf(Double.isFinite(limit) ? (long) limit : -1);
      life.call(LifeProtocol.LIMIT, PackedNumber.of(generation));
    }
    if (playhead.speed() != speed && playhead.speed() > 0) {
      speed = playhead.speed();
      life.call(LifeProtocol.TYPE, TypedText.of(Input.SPEED, Long.toString((long) speed)));
    }
  }
}
