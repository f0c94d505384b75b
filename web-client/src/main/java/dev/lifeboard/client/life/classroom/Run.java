package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.timing.Speed;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a leader's board has come from a start that was sent earlier. Each device steps for
 * itself, so this is all that following needs.
 *
 * @param start the number of the start's document, or 0 for none
 * @param generation negative for wherever the start is
 * @param speed generations a second, as typed
 * @param look the cells in view as "x y width height", or empty for the whole board
 * @param step in a lesson, counted from 0
 */
record Run(
    double start, BigInteger generation, boolean playing, String speed, String look, int step) {
  static final Run NONE = new Run(0, BigInteger.ZERO, false, "", "", 0);

  /** While the board plays, or the view moves, a report this often keeps the followers close. */
  private static final int PLAYING_MILLIS = 1000;

  private static final int MOVING_MILLIS = 200;

  /** A follower may be this far out, rather than jump at every report. */
  private static final double SLACK_SECONDS = 0.7;

  /** Whether it is worth sending, so long after another was. */
  boolean isDue(Run sent, double millis) {
    if (start != sent.start || playing != sent.playing || step != sent.step) {
      return true;
    }
    boolean onlyRan = playing && look.equals(sent.look) && speed.equals(sent.speed);
    return !equals(sent) && millis >= (onlyRan ? PLAYING_MILLIS : MOVING_MILLIS);
  }

  /** Whether a follower plays too. At no set speed it would race ahead, so it only jumps. */
  boolean isPaced() {
    return playing && perSecond() > 0;
  }

  /** Whether a follower at this generation has no need to jump. */
  boolean isNear(BigInteger own) {
    double apart = own.subtract(generation).abs().doubleValue();
    return apart <= (isPaced() ? 1 + SLACK_SECONDS * perSecond() : 0);
  }

  static String lookAt(Box box) {
    return box.x() + " " + box.y() + " " + box.width() + " " + box.height();
  }

  /** Null for the whole board, or if another's page sent nonsense. */
  @Nullable Box box() {
    List<BigInteger> numbers = new ArrayList<>();
    String rest = look + " ";
    for (int end = rest.indexOf(' '); end > 0; end = rest.indexOf(' ')) {
      BigInteger number = NumberParser.integer(rest.substring(0, end));
      if (number == null || (numbers.size() >= 2 && number.signum() <= 0)) {
        return null;
      }
      numbers.add(number);
      rest = rest.substring(end + 1);
    }
    return numbers.size() == 4
        ? new Box(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3))
        : null;
  }

  private double perSecond() {
    double rate = Speed.parse(speed);
    return Double.isInfinite(rate) || Double.isNaN(rate) ? 0 : rate;
  }
}
