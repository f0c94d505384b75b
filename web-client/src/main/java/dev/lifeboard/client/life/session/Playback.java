package dev.lifeboard.client.life.session;

import dev.lifeboard.client.timing.Pacer;
import dev.lifeboard.client.timing.RateMeter;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.universe.Budget;
import java.math.BigInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Decides when the board advances and by how much: playing at a speed, stepping, or jumping ahead
 * flat out. Its caller lends it time, one slice after another.
 */
public final class Playback {
  /** What a slice returns when nothing will be due until the player is told something. */
  public static final double IDLE = -1;

  /** A generation that play never comes to. */
  public static final BigInteger NO_LIMIT = BigInteger.valueOf(-1);

  /** A B0 rule flashes a finite field, and faster flashing can harm people. */
  public static final int FLASHING_PER_SECOND = 2;

  /** Faster play takes strides of a power of two, which HashLife can reuse. */
  private static final double MAX_STRIDES_PER_SECOND = 128;

  /** A settled field or a regular pattern costs nothing to run, so even Max has a limit. */
  private static final int LONGEST_FINITE_EXPONENT = 18;

  private static final int LONGEST_INFINITE_EXPONENT = 40;
  private static final double QUICK_STRIDE_MILLIS = 40;
  private static final double SLOW_STRIDE_MILLIS = 500;

  private final LiveBoard board;
  private final Pacer pacer = new Pacer(100);
  private final RateMeter meter = new RateMeter();
  private double speed = 15;
  private boolean playing;
  private boolean held;
  private boolean hidden;
  private boolean flashingAllowed;
  private BigInteger limit = NO_LIMIT;
  private int stepsOwed;
  private int runs;
  private @Nullable Jump jump;

  /** The rate that the pacer was started for, or 0 if it must start afresh. */
  private double pacedAt;

  private int strideExponent;
  private double strideBegan;
  private double strideChanged;
  private BigInteger strideLeft = BigInteger.ZERO;

  /** A run from one generation to another; {@code ended} hears why, if it was refused. */
  public record Jump(BigInteger from, BigInteger to, Consumer<@Nullable Message> ended) {}

  Playback(LiveBoard board) {
    this.board = board;
  }

  public boolean isPlaying() {
    return playing;
  }

  /** Whether the board will stay as it is until the player is told something. */
  public boolean isStill() {
    return !playing && jump == null && stepsOwed == 0;
  }

  /** Counts the times that it was set going, by a play, a step or a jump. */
  int runs() {
    return runs;
  }

  /** The jump under way. */
  public @Nullable Jump jump() {
    return jump;
  }

  /** Whether the rule flashes the field, so that play is limited. */
  public boolean isSlowedForFlashing() {
    return !flashingAllowed && board.rule().bornFromNothing() && board.topology().isFinite();
  }

  public void allowFlashing(boolean on) {
    flashingAllowed = on;
  }

  /** Generations a second as measured, if that is less than was asked for; otherwise 0. */
  public double shortfallRate() {
    return playing && pacedAt > 0 && meter.perSecond() < 0.9 * pacedAt - 1 ? meter.perSecond() : 0;
  }

  /** Generations a second; infinity means as many as possible. */
  void setSpeed(double perSecond) {
    speed = perSecond;
  }

  void play() {
    endJump(null);
    runs += playing ? 0 : 1;
    playing = true;
  }

  /** Stops whatever is going on. A jump ends at the generation that it has reached. */
  public void pause() {
    playing = false;
    pacedAt = 0;
    stepsOwed = 0;
    endJump(null);
  }

  /** Pauses and advances one generation. Steps that are asked for in a burst all happen. */
  void step() {
    int owed = stepsOwed;
    pause();
    runs++;
    stepsOwed = owed + 1;
  }

  /** Pauses and advances this far, as fast as possible. */
  void jump(BigInteger generations, Consumer<@Nullable Message> ended) {
    pause();
    runs++;
    jump = new Jump(board.generation(), board.generation().add(generations), ended);
  }

  /** Keeps the board still, without pausing, while a stroke is drawn on it. */
  public void hold(boolean on) {
    held = on;
    pacedAt = 0;
  }

  /** Has play wait at this generation, without pausing, until it is given another. */
  public void limit(BigInteger generation) {
    limit = generation;
  }

  /** Play waits while nobody can see it; a jump, which someone is waiting for, goes on. */
  public void hide(boolean on) {
    hidden = on;
    pacedAt = 0;
  }

  /**
   * Does what is due, within the budget, and returns how many milliseconds may pass before more is
   * due, or {@link #IDLE}.
   *
   * @throws InputException having paused, if the universe refuses to go on
   */
  public double slice(Budget budget) {
    try {
      if (held) {
        return IDLE;
      }
      if (jump != null) {
        return continueJump(jump, budget);
      }
      if (stepsOwed > 0) {
        stepsOwed -= board.advance(BigInteger.ONE, budget).intValue();
        return 0;
      }
      return playing && !hidden ? continuePlay(budget) : IDLE;
    } catch (InputException refusal) {
      endJump(refusal.problem());
      pause();
      throw refusal;
    }
  }

  private double continueJump(Jump going, Budget budget) {
    BigInteger left = going.to().subtract(board.generation());
    if (left.signum() > 0 && !board.advance(left, budget).equals(left)) {
      return 0;
    }
    if (going.to().subtract(going.from()).compareTo(BigInteger.ONE) > 0) {
      // Its last slice may be one generation by chance.
      board.forgetTurnover();
    }
    endJump(null);
    return jump == null ? IDLE : 0;
  }

  private void endJump(@Nullable Message problem) {
    Jump ended = jump;
    jump = null;
    if (ended != null) {
      ended.ended().accept(problem);
    }
  }

  private double continuePlay(Budget budget) {
    double rate = isSlowedForFlashing() ? Math.min(speed, FLASHING_PER_SECOND) : speed;
    if (rate != pacedAt) {
      startPacing(rate, budget.millis());
    }
    do {
      BigInteger room = limit.subtract(board.generation());
      if (room.signum() == 0) {
        pacedAt = 0;
        return IDLE;
      }
      if (strideLeft.signum() == 0 && !beginStride(budget.millis())) {
        return pacer.millisToNext();
      }
      BigInteger done =
          board.advance(room.signum() > 0 ? room.min(strideLeft) : strideLeft, budget);
      strideLeft = strideLeft.subtract(done);
      meter.count(done.doubleValue(), budget.millis());
      if (strideLeft.signum() == 0 && Double.isInfinite(rate)) {
        adaptStride(budget.millis());
      }
    } while (!budget.spent());
    return 0;
  }

  private void startPacing(double rate, double now) {
    pacedAt = rate;
    strideLeft = BigInteger.ZERO;
    strideChanged = now;
    strideExponent = 0;
    double strides = Double.isInfinite(rate) ? MAX_STRIDES_PER_SECOND / 2 : rate;
    for (; strides >= MAX_STRIDES_PER_SECOND; strides /= 2) {
      strideExponent++;
    }
    pacer.setRate(strides);
    pacer.restart(now);
    meter.restart(now);
  }

  /** Max waits for nothing, until its strides are so long that more would only warm the room. */
  private boolean beginStride(double now) {
    boolean unpaced = Double.isInfinite(pacedAt) && strideExponent < longestExponent();
    if (!unpaced && pacer.take(now, 1) == 0) {
      return false;
    }
    strideBegan = now;
    strideLeft = BigInteger.ONE.shiftLeft(strideExponent);
    return true;
  }

  private int longestExponent() {
    return board.topology().isFinite() ? LONGEST_FINITE_EXPONENT : LONGEST_INFINITE_EXPONENT;
  }

  /** At Max, strides lengthen while they are quick, and shorten before the picture goes stale. */
  private void adaptStride(double now) {
    double took = now - strideBegan;
    if (took > SLOW_STRIDE_MILLIS) {
      strideExponent = Math.max(0, strideExponent - 1);
    } else if (took < QUICK_STRIDE_MILLIS && now - strideChanged >= QUICK_STRIDE_MILLIS) {
      strideExponent = Math.min(longestExponent(), strideExponent + 1);
      strideChanged = now;
    }
  }
}
