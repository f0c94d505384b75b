package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.message.Message;
import java.util.function.IntPredicate;

/** How something repeats: every {@code period} generations, dx cells right and dy cells down. */
public record Motion(int period, int dx, int dy) {
  private static final String[] COMPASS = {"nw", "n", "ne", "w", "", "e", "sw", "s", "se"};

  public boolean moves() {
    return dx != 0 || dy != 0;
  }

  /** The speed as Life people write it: {@code c/4}, {@code 2c/7} or {@code (2,1)c/6}. */
  public String speed() {
    int most = Math.max(Math.abs(dx), Math.abs(dy));
    int least = Math.min(Math.abs(dx), Math.abs(dy));
    int common = gcd(gcd(most, least), period);
    String cells =
        least != 0 && least != most
            ? "(" + most / common + "," + least / common + ")"
            : most == common ? "" : String.valueOf(most / common);
    return cells + (period == common ? "c" : "c/" + period / common);
  }

  /** Which way it goes, such as "diagonally, down and right". */
  public Message direction() {
    String slope =
        dx == 0 || dy == 0 ? "orthogonal" : dx == dy || dx == -dy ? "diagonal" : "oblique";
    String heading = COMPASS[3 * Integer.signum(dy) + Integer.signum(dx) + 4];
    return Message.of("motion." + slope, Message.of("motion." + heading));
  }

  boolean keepsPaceWith(Motion other) {
    return (double) dx * other.period == (double) other.dx * period
        && (double) dy * other.period == (double) other.dy * period;
  }

  /** The least common multiple, or 0 if either is 0 or it does not fit an {@code int}. */
  static int commonPeriod(int one, int other) {
    double common = one == 0 || other == 0 ? 0 : (double) one / gcd(one, other) * other;
    return common > Integer.MAX_VALUE ? 0 : (int) common;
  }

  /** The least period of something, given one of its periods and a test for others. */
  static int leastPeriod(int period, IntPredicate isPeriod) {
    int least = period;
    for (int factor = 2, rest = period; rest > 1; factor++) {
      for (boolean shrinks = true; rest % factor == 0; rest /= factor) {
        shrinks = shrinks && isPeriod.test(least / factor);
        least /= shrinks ? factor : 1;
      }
    }
    return least;
  }

  private static int gcd(int one, int other) {
    return other == 0 ? one : gcd(other, one % other);
  }
}
