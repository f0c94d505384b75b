package dev.lifeboard.engine.figure;

/**
 * Works out the colours of cells by age and by density, for the page and for figures. An age is 0
 * for nothing, up to {@link #FRESH_TRAIL} for a trail, and from {@link #NEWBORN} up for a live
 * cell.
 */
public final class Shades {
  public static final int FRESH_TRAIL = 16;
  public static final int NEWBORN = FRESH_TRAIL + 1;
  public static final int GROWN = NEWBORN + 1;
  public static final int OLDEST = NEWBORN + 40;

  private Shades() {}

  /** The age of a cell one frame later. It must be alive, or have an age. */
  public static int older(int age, boolean alive) {
    if (alive) {
      return age < NEWBORN ? NEWBORN : Math.min(OLDEST, age + 1);
    }
    return Math.min(FRESH_TRAIL, age - 1);
  }

  /** The colour of an age from 1 up. */
  public static int ofAge(int age, int field, int trail, int newborn, int alive, int old) {
    if (age < NEWBORN) {
      return mix(field, trail, Math.pow((double) age / FRESH_TRAIL, 1.6));
    }
    return age == NEWBORN ? newborn : mix(alive, old, (double) (age - GROWN) / (OLDEST - GROWN));
  }

  /**
   * The colour of a density from 1 to 255. Even the thinnest scattering is strong enough to find.
   */
  public static int ofDensity(int density, int faintest, int usual, int densest) {
    double share = 1.5 * Math.sqrt(density / 255.0);
    return share < 1 ? mix(faintest, usual, share * share) : mix(usual, densest, 2 * (share - 1));
  }

  /** The colour a share of the way, from 0 to 1, between two others. */
  public static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = from >> shift & 0xFF;
      mixed |= (int) (start + ((to >> shift & 0xFF) - start) * share) << shift;
    }
    return mixed;
  }

  /** From 0 to 1. */
  public static double lightness(int rgb) {
    return (3 * (rgb >> 16) + 6 * (rgb >> 8 & 0xFF) + (rgb & 0xFF)) / 2550.0;
  }

  public static String css(int rgb) {
    return "#" + Integer.toHexString(1 << 24 | rgb).substring(1);
  }
}
