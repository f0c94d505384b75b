package dev.lifeboard.client.life.board;

import dev.lifeboard.client.canvas.Colouring;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.engine.figure.Shades;
import dev.lifeboard.engine.pattern.Raster;
import org.jspecify.annotations.Nullable;

/**
 * Colours cells by how many frames they have lived, with a trail that fades where they died. It
 * remembers an {@link Shades age} for each sample in view, so the universe knows nothing of age.
 */
public final class AgeColouring implements Colouring {
  private boolean ageing = true;
  private Status coloured = Status.NONE;
  private Status next = Status.NONE;
  private byte[] ages = {};
  private @Nullable Viewport aged;

  boolean isAgeing() {
    return ageing;
  }

  public void setAgeing(boolean on) {
    ageing = on;
    aged = null;
  }

  /** Says what moment the next frame shows. */
  public void describeNext(Status status) {
    next = status;
  }

  @Override
  public void colour(Frame frame, int[] pixels) {
    if (showsDensity(frame)) {
      lookUp(frame.samples(), densityPalette(), pixels);
      aged = null;
    } else if (Colours.chosen("ageing", ageing ? 1 : 0) == 0
        || next.report().states > 2
        || next.report().colours != null) {
      lookUp(frame.samples(), statePalette(), pixels);
      aged = null;
    } else {
      age(frame);
      lookUp(ages, agePalette(), pixels);
    }
    coloured = next;
  }

  @Override
  public double light(Frame frame, int sample) {
    return showsDensity(frame) ? sample / 255.0 : sample == 1 ? 1 : 0;
  }

  private boolean showsDensity(Frame frame) {
    boolean table = next.report().colours != null && !next.hasMarks();
    return frame.viewport().shrink() > (table ? Raster.TABLE_STATES_UP_TO : 0);
  }

  private void age(Frame frame) {
    double gap = next.generation().subtract(coloured.generation()).doubleValue();
    boolean jumped =
        gap < 0 || (gap > Shades.FRESH_TRAIL && !next.isPlaying() && !coloured.isPlaying());
    Viewport known = jumped || next.report().starts != coloured.report().starts ? null : aged;
    ages = known == null ? new byte[frame.samples().length] : known.carry(ages, frame.viewport());
    aged = frame.viewport();
    boolean advanced = known != null && gap > 0;
    byte[] samples = frame.samples();
    for (int at = 0; at < samples.length; at++) {
      if ((samples[at] | ages[at]) != 0) {
        boolean alive = samples[at] != 0;
        ages[at] = (byte) (advanced ? Shades.older(ages[at], alive) : corrected(ages[at], alive));
      }
    }
  }

  /** For a cell that was drawn, erased or scrolled into view, which is no birth or death. */
  private static int corrected(int age, boolean alive) {
    boolean wasAlive = age >= Shades.NEWBORN;
    return alive == wasAlive ? age : alive ? Shades.GROWN : 0;
  }

  private static void lookUp(byte[] values, int[] palette, int[] pixels) {
    for (int at = 0; at < values.length; at++) {
      pixels[at] = palette[values[at] & 0xFF];
    }
  }

  private static int[] agePalette() {
    int[] palette = new int[Shades.OLDEST + 1];
    for (int age = 1; age <= Shades.OLDEST; age++) {
      palette[age] =
          Colours.pixel(
              Shades.ofAge(age, Colours.field(), trail(), newborn(), Colours.accent(), old()));
    }
    return palette;
  }

  private int[] statePalette() {
    int[] palette = new int[256];
    for (int state = 1; state < next.report().states; state++) {
      palette[state] = Colours.pixel(Colours.chosen("" + state, next.colourOf(state)));
    }
    return palette;
  }

  private int[] densityPalette() {
    int[] palette = new int[256];
    int faintest = old();
    for (int density = 1; density < 256; density++) {
      palette[density] =
          Colours.pixel(Shades.ofDensity(density, faintest, Colours.accent(), newborn()));
    }
    if (next.hasMarks()) {
      palette[Raster.ONLY_MARKS] = Colours.pixel(trail());
    }
    return palette;
  }

  private static int newborn() {
    return Colours.chosen("alive", Colours.theme().newborn);
  }

  private static int old() {
    return Colours.chosen("old", Colours.theme().old);
  }

  private static int trail() {
    return Colours.chosen("trail", Colours.theme().trail);
  }
}
