package dev.lifeboard.engine.rule;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.split.SplitPoint;

/**
 * What a rule says about one of its states.
 *
 * @param colour as 0xRRGGBB. Like Golly's, it may have been chosen for a black background.
 */
public record StateStyle(int colour, Message name) {
  /** Out of 255: how bright a cell must be on a dark board, and may be on a light one. */
  private static final int DIMMEST = 44;

  private static final int PALEST = 215;

  /**
   * The colour to show on a dark or a light board. It keeps its hue, and if it was chosen for the
   * other kind of background, which the style of state 0 tells, its lightness is turned over.
   */
  @SplitPoint(SplitPoint.FAMILIES)
  public int colourOn(boolean dark, StateStyle empty) {
    int shown = colour;
    if (dark != (brightness(empty.colour) < 128)) {
      int most = Math.max(colour >> 16, Math.max(colour >> 8 & 0xFF, colour & 0xFF));
      int least = Math.min(colour >> 16, Math.min(colour >> 8 & 0xFF, colour & 0xFF));
      shown += (255 - most - least) * 0x010101;
      if (!dark) {
        // Pure yellow and green would still be pale, and what was dim would be strong.
        shown =
            towards(towards(shown, 0, 0.45 * brightness(colour) / 255), 255, (255.0 - most) / 255);
      }
    }
    double brightness = brightness(shown);
    if (dark) {
      return brightness < DIMMEST
          ? towards(shown, 255, (DIMMEST - brightness) / (255 - brightness))
          : shown;
    }
    return brightness > PALEST ? towards(shown, 0, 1 - PALEST / brightness) : shown;
  }

  private static double brightness(int rgb) {
    return 0.21 * (rgb >> 16) + 0.72 * (rgb >> 8 & 0xFF) + 0.07 * (rgb & 0xFF);
  }

  private static int towards(int rgb, int grey, double share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int part = rgb >> shift & 0xFF;
      mixed |= (int) (part + (grey - part) * share) << shift;
    }
    return mixed;
  }
}
