package dev.lifeboard.client.canvas;

import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.teavm.jso.browser.Performance;

/** Fades the cells while play makes the view flash, unless the person has allowed flashing. */
public final class FlashGuard implements Colouring {
  private static final String PREFERENCE = "flashing";
  private static final String TOPIC = "softened";

  /** Leaves a pixel's colour and a quarter of its opacity. */
  private static final int FADED = 0x3FFFFFFF;

  private final Colouring colouring;
  private final BooleanSupplier playing;
  private final FlashDetector watch = new FlashDetector();
  private boolean active;

  public FlashGuard(Colouring colouring, BooleanSupplier playing) {
    this.colouring = colouring;
    this.playing = playing;
  }

  public static boolean isFlashingAllowed() {
    return Preferences.isOn(PREFERENCE);
  }

  /** The switch for Settings, which every mode shares. */
  public static View setting(Consumer<Boolean> allowed) {
    return View.of(
        "div",
        Controls.toggle(
            "canvas.flashing",
            FlashGuard::isFlashingAllowed,
            on -> {
              Preferences.turn(PREFERENCE, on);
              allowed.accept(on);
            }),
        Controls.hint("canvas.flashing.hint"));
  }

  /** Shows this message while the cells are faded, and brings them back when play stops. */
  public void explainOn(BoardCanvas canvas, Notices notices, String key) {
    canvas
        .view()
        .watch(
            () -> active && playing.getAsBoolean(),
            faded -> {
              if (faded) {
                notices.show(TOPIC, Message.of(key));
              } else {
                notices.dismiss(TOPIC);
                canvas.recolour();
              }
            });
  }

  /** For cells that an overlay draws. */
  public double opacity() {
    return active ? 0.25 : 1;
  }

  @Override
  public void colour(Frame frame, int[] pixels) {
    colouring.colour(frame, pixels);
    active =
        playing.getAsBoolean()
            && watch.see(litShare(frame), Performance.now())
            && !isFlashingAllowed();
    for (int at = 0; active && at < pixels.length; at++) {
      pixels[at] &= FADED;
    }
  }

  @Override
  public double light(Frame frame, int sample) {
    return colouring.light(frame, sample);
  }

  /** Every seventh sample is plenty, and falls in step with no common pattern. */
  private double litShare(Frame frame) {
    byte[] samples = frame.samples();
    double lit = 0;
    for (int at = 0; at < samples.length; at += 7) {
      lit += light(frame, samples[at] & 0xFF);
    }
    return 7 * lit / samples.length;
  }
}
