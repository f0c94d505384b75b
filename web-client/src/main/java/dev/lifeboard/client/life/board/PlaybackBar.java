package dev.lifeboard.client.life.board;

import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.timing.Speed;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Slider;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;

/** Fills the bar under the board: Reset, Play, Step and Speed. */
public final class PlaybackBar {
  private final Simulation simulation;
  private final View beforePlay = View.of("div.bar-buttons");
  private final View afterPlay = View.of("div.bar-buttons");
  private final View middle = View.of("div.bar-middle");
  private int stop = 1;

  public PlaybackBar(Shell shell, Simulation simulation) {
    this.simulation = simulation;
    Runnable reset = () -> simulation.run(LifeProtocol.RESET);
    Runnable step = () -> simulation.run(LifeProtocol.STEP);
    beforePlay.add(Controls.iconButton("ui.reset", "rotate-ccw", reset));
    afterPlay.add(Controls.iconButton("ui.step", "step-forward", step));
    View play = Controls.playButton(this::isRunning, this::toggle);
    shell.bar().add(beforePlay, play, afterPlay, middle, speed());
    shell.shortcuts().addPlayback(this::toggle, step, reset);
  }

  /** The buttons to the left of Play. */
  public View beforePlay() {
    return beforePlay;
  }

  /** The buttons to the right of Play. */
  public View afterPlay() {
    return afterPlay;
  }

  /** The room between the buttons and Speed. */
  public View middle() {
    return middle;
  }

  private boolean isRunning() {
    return simulation.shown("running", simulation.status().isPaused() ? "no" : "yes").equals("yes");
  }

  private void toggle() {
    if (isRunning()) {
      simulation.expect("running", "no", simulation.run(LifeProtocol.PAUSE));
    } else {
      simulation.expect("running", "yes", simulation.play());
    }
  }

  private View speed() {
    View note = View.of("p.speed-note").say(this::speedNote);
    Field field = simulation.field("life.speed.field", Input.SPEED, note).unit("life.speed.unit");
    Slider slider =
        new Slider(
            "ui.speed",
            1,
            Speed.LAST_STOP,
            this::stop,
            moved -> simulation.type(Input.SPEED, Speed.at(moved)));
    View view = slider.worded(this::speedInWords, field).view().styled("speed").add(note);
    return view.state("data-invalid", () -> simulation.status().problem(Input.SPEED) != null)
        .state("data-max", () -> simulation.text(Input.SPEED).equals(Speed.MAX));
  }

  /** While the field holds no speed, the slider stays where it was. */
  private int stop() {
    double perSecond = Speed.parse(simulation.text(Input.SPEED));
    stop = Double.isNaN(perSecond) ? stop : Speed.stopFor(perSecond);
    return stop;
  }

  private String speedInWords() {
    return stop() == Speed.LAST_STOP
        ? Texts.of("life.speed.max")
        : Texts.of("life.speed.words", simulation.text(Input.SPEED));
  }

  private @Nullable Message speedNote() {
    Status status = simulation.status();
    if (status.problem(Input.SPEED) != null) {
      return Message.of("life.speed.invalid");
    }
    double rate = status.report().shortfallRate;
    return rate > 0 ? Message.of("life.speed.achieved", Texts.roughNumber(rate)) : null;
  }
}
