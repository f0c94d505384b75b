package dev.lifeboard.client.match3;

import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.engine.match3.Step;
import dev.lifeboard.engine.match3.Step.Action;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.OscillatorNode;

/** Sounds a note for each wave, climbing a pentatonic scale as a cascade deepens. Off at first. */
final class Sounds {
  private static final String PREFERENCE = "match3.sound";
  private static final int[] SCALE_HERTZ = {523, 587, 659, 784, 880, 1047, 1175, 1319, 1568};
  private static final int REFUSAL_HERTZ = 165;
  private static final double SECONDS = 0.45;

  private boolean on = Preferences.isOn(PREFERENCE);
  private @Nullable AudioContext audio;

  boolean isOn() {
    return on;
  }

  void turn(boolean on) {
    this.on = on;
    Preferences.turn(PREFERENCE, on);
    sound(SCALE_HERTZ[0], 0);
  }

  void play(Step step) {
    if (step.action() == Action.REFUSE) {
      sound(REFUSAL_HERTZ, 0);
    } else if (step.action().removes()) {
      int note = Math.min(step.depth() - 1, SCALE_HERTZ.length - 3);
      sound(SCALE_HERTZ[note], 0);
      if (step.focus().size() > 3) {
        sound(SCALE_HERTZ[note + 2], 0.07);
      }
    }
  }

  private void sound(int hertz, double delaySeconds) {
    if (!on) {
      return;
    }
    // Browsers allow sound only after a gesture, so the context waits for the first note.
    if (audio == null) {
      audio = new AudioContext();
    }
    double start = audio.getCurrentTime() + delaySeconds;
    GainNode volume = audio.createGain();
    volume.getGain().setValueAtTime(0, start);
    volume.getGain().linearRampToValueAtTime(0.15f, start + 0.01);
    volume.getGain().exponentialRampToValueAtTime(0.001f, start + SECONDS);
    volume.connect(audio.getDestination());
    OscillatorNode tone = audio.createOscillator();
    tone.setType("triangle");
    tone.getFrequency().setValue(hertz);
    tone.connect(volume);
    tone.start(start);
    tone.stop(start + SECONDS);
  }
}
