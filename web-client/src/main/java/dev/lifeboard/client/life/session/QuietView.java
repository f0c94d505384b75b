package dev.lifeboard.client.life.session;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Tells when a run has nothing more to show: for a while its view has stood still or only blinked,
 * and not with the picture that it began with.
 */
final class QuietView {
  private static final double QUIET_MILLIS = 1000;
  private static final int QUIET_PICTURES = 3;

  private @Nullable BigInteger generation;
  private int opening;
  private int last;
  private int beforeLast;
  private int repeats;
  private double newsAt;
  private boolean quiet;

  void see(int picture, BigInteger now, double millis) {
    if (generation == null) {
      opening = picture;
      last = picture;
      beforeLast = picture;
    } else if (now.equals(generation)) {
      return;
    }
    generation = now;
    if (picture == opening || (picture != last && picture != beforeLast)) {
      repeats = 0;
      newsAt = millis;
    } else {
      repeats++;
    }
    if (picture != last) {
      beforeLast = last;
      last = picture;
    }
    quiet = repeats >= QUIET_PICTURES && millis - newsAt >= QUIET_MILLIS;
  }

  boolean isQuiet() {
    return quiet;
  }
}
