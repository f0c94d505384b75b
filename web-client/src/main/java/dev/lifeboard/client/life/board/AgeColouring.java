package dev.lifeboard.client.life.board;

import dev.lifeboard.client.canvas.Colouring;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.engine.pattern.Raster;
import org.jspecify.annotations.Nullable;

/**
 * Colours cells by how many frames they have lived, with a trail that fades where they died. It
 * remembers one byte for each sample in view, so the universe knows nothing of age.
 *
 * <p>That byte is 0 for nothing, up to {@link #FRESH_TRAIL} for a trail, and from {@link #NEWBORN}
 * up for a live cell.
 */
public final class AgeColouring implements Colouring {
  private static final int FRESH_TRAIL = 16;
  private static final int NEWBORN = FRESH_TRAIL + 1;
  private static final int GROWN = NEWBORN + 1;
  private static final int OLDEST = NEWBORN + 40;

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
    if (frame.viewport().shrink() > 0) {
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

  private void age(Frame frame) {
    double gap = next.generation().subtract(coloured.generation()).doubleValue();
    boolean jumped = gap < 0 || (gap > FRESH_TRAIL && !next.isPlaying() && !coloured.isPlaying());
    Viewport known = jumped || next.report().starts != coloured.report().starts ? null : aged;
    ages = known == null ? new byte[frame.samples().length] : known.carry(ages, frame.viewport());
    aged = frame.viewport();
    boolean advanced = known != null && gap > 0;
    byte[] samples = frame.samples();
    for (int at = 0; at < samples.length; at++) {
      if ((samples[at] | ages[at]) != 0) {
        boolean alive = samples[at] != 0;
        ages[at] = (byte) (advanced ? older(ages[at], alive) : corrected(ages[at], alive));
      }
    }
  }

  private static int older(int age, boolean alive) {
    if (alive) {
      return age < NEWBORN ? NEWBORN : Math.min(OLDEST, age + 1);
    }
    return Math.min(FRESH_TRAIL, age - 1);
  }

  /** For a cell that was drawn, erased or scrolled into view, which is no birth or death. */
  private static int corrected(int age, boolean alive) {
    boolean wasAlive = age >= NEWBORN;
    return alive == wasAlive ? age : alive ? GROWN : 0;
  }

  private static void lookUp(byte[] values, int[] palette, int[] pixels) {
    for (int at = 0; at < values.length; at++) {
      pixels[at] = palette[values[at] & 0xFF];
    }
  }

  private static int[] agePalette() {
    int[] palette = new int[OLDEST + 1];
    for (int trail = 1; trail <= FRESH_TRAIL; trail++) {
      double strength = Math.pow((double) trail / FRESH_TRAIL, 1.6);
      palette[trail] = Colours.pixel(Colours.mix(Colours.field(), trail(), strength));
    }
    palette[NEWBORN] = Colours.pixel(newborn());
    for (int age = GROWN; age <= OLDEST; age++) {
      double share = (double) (age - GROWN) / (OLDEST - GROWN);
      palette[age] = Colours.pixel(Colours.mix(Colours.accent(), old(), share));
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

  /** Even the thinnest scattering is bright enough to find. */
  private int[] densityPalette() {
    int[] palette = new int[256];
    int faintest = old();
    for (int density = 1; density < 256; density++) {
      double share = 1.5 * Math.sqrt(density / 255.0);
      palette[density] =
          Colours.pixel(
              share < 1
                  ? Colours.mix(faintest, Colours.accent(), share * share)
                  : Colours.mix(Colours.accent(), newborn(), 2 * (share - 1)));
    }
    if (next.hasMarks()) {
      palette[Raster.ONLY_MARKS] = Colours.pixel(trail());
    }
    return palette;
  }

  private static int newborn() {
    return Colours.chosen("alive", Colours.themed(0xe2fff9, 0x0b3b3c));
  }

  private static int old() {
    return Colours.chosen("old", Colours.themed(0x38a3d8, 0x2b7fd9));
  }

  private static int trail() {
    return Colours.chosen("trail", Colours.themed(0x1f2c5c, 0xd3dcf8));
  }
}
