package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;

/**
 * How a film runs.
 *
 * @param frames 0 for one period, or for a few seconds of what has none
 * @param step the generations from one frame to the next
 * @param rate frames a second, or 0 for what suits the film
 * @param trails whether a theme shows the age of cells and where they died
 */
public record Pace(int frames, BigInteger step, int rate, boolean trails) {
  static final int MOST_FRAMES = 1000;

  /** Browsers slow a faster GIF down to ten frames a second. */
  private static final int FASTEST = 50;

  /** A B0 rule flashes, so its film keeps to the pace at which the page plays it. */
  private static final int FASTEST_FLASHING = 2;

  private static final int USUAL_RATE = 15;

  /** Reads the numbers as they were typed. Blank text leaves one to the film. */
  public static Pace parse(String frames, String step, String rate, boolean trails) {
    BigInteger generations = step.trim().isEmpty() ? BigInteger.ONE : NumberParser.count(step);
    if (generations == null || generations.signum() == 0) {
      throw new InputException("figure.badStep", Excerpt.of(step));
    }
    return new Pace(
        upTo(MOST_FRAMES, frames, "figure.badFrames"),
        generations,
        upTo(FASTEST, rate, "figure.badRate"),
        trails);
  }

  /** Frames a second. A short film is slowed down, or it would flicker. */
  int rateFor(int length, Rule rule) {
    if (rule.bornFromNothing() && rate > FASTEST_FLASHING) {
      throw new InputException("figure.flashes", FASTEST_FLASHING);
    }
    return rate > 0
        ? rate
        : rule.bornFromNothing() ? FASTEST_FLASHING : Math.min(USUAL_RATE, length * 3 / 2);
  }

  private static int upTo(int most, String text, String refusal) {
    if (text.trim().isEmpty()) {
      return 0;
    }
    int value = NumberParser.smallCount(text);
    if (value < 1 || value > most) {
      throw new InputException(refusal, Excerpt.of(text), most);
    }
    return value;
  }
}
