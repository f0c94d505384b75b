package dev.lifeboard.client.battle.session;

import dev.lifeboard.engine.battle.Colour;

/**
 * Remembers both counts through a battle, for its graph. When it is full it forgets every other
 * sample, so a battle of any length takes the same memory.
 */
public final class Populations {
  private static final int CAPACITY = 1024;

  private final int[] red = new int[CAPACITY + 1];
  private final int[] blue = new int[CAPACITY + 1];
  private int spacing = 1;
  private int latest = -1;
  private int peak;

  public Populations() {}

  /** Takes the counts of the next generation, starting with generation 0. */
  public void add(int redCells, int blueCells) {
    if (++latest > CAPACITY * spacing) {
      for (int sample = 0; sample <= CAPACITY / 2; sample++) {
        red[sample] = red[2 * sample];
        blue[sample] = blue[2 * sample];
      }
      spacing *= 2;
    }
    red[size() - 1] = redCells;
    blue[size() - 1] = blueCells;
    peak = Math.max(peak, Math.max(redCells, blueCells));
  }

  /** The number of samples: evenly spaced from generation 0, and last of all the latest. */
  public int size() {
    return (latest + spacing - 1) / spacing + 1;
  }

  public int generation(int sample) {
    return Math.min(latest, sample * spacing);
  }

  public int count(Colour colour, int sample) {
    return (colour == Colour.RED ? red : blue)[sample];
  }

  /** The most cells that either colour has had. */
  public int peak() {
    return peak;
  }
}
