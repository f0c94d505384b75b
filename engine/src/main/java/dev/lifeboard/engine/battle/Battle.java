package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.battle.Outcome.Reason;
import org.jspecify.annotations.Nullable;

/** Runs one battle a generation at a time, and tells when it has ended. */
public final class Battle {
  private final Stepper stepper;
  private final int limit;

  // Stepping writes over the oldest board, so these four are never handed out.
  private Armies now;
  private Armies oneBefore;
  private Armies twoBefore;
  private Armies spare;

  private @Nullable Armies snapshot;
  private int generation;
  private @Nullable Outcome outcome;

  public Battle(Armies start, Terms terms) {
    stepper = new Stepper(start.width(), start.height(), terms);
    limit = terms.limit();
    snapshot = start;
    now = start.edit().done();
    // An empty board can stand for those before the start: elimination is looked for first.
    oneBefore = Armies.none(start.width(), start.height());
    twoBefore = Armies.none(start.width(), start.height());
    spare = Armies.none(start.width(), start.height());
  }

  public int generation() {
    return generation;
  }

  /** Null until the battle has ended, which is never before its first generation. */
  public @Nullable Outcome outcome() {
    return outcome;
  }

  /** The board now. It is the same object until the next step. */
  public Armies armies() {
    if (snapshot == null) {
      snapshot = now.edit().done();
    }
    return snapshot;
  }

  public int count(Colour colour) {
    return now.count(colour);
  }

  /** Advances one generation and looks for an ending. A battle that has ended stays as it is. */
  public void step() {
    if (outcome != null) {
      return;
    }
    Armies next = spare;
    stepper.step(now, next);
    spare = twoBefore;
    twoBefore = oneBefore;
    oneBefore = now;
    now = next;
    snapshot = null;
    generation++;
    Reason reason = ending();
    if (reason != null) {
      outcome = new Outcome(reason, generation, count(Colour.RED), count(Colour.BLUE));
    }
  }

  /** Steps to the end. */
  public Outcome fight() {
    while (outcome == null) {
      step();
    }
    return outcome;
  }

  private @Nullable Reason ending() {
    if (!bothRemain()) {
      return Reason.ELIMINATION;
    }
    if (now.equals(oneBefore) || now.equals(twoBefore)) {
      return Reason.COEXISTENCE;
    }
    return generation == limit ? Reason.LIMIT : null;
  }

  private boolean bothRemain() {
    int red = 0;
    int blue = 0;
    for (int at = 0; at < now.red.length && (red == 0 || blue == 0); at++) {
      red |= now.red[at];
      blue |= now.occupied[at] ^ now.red[at];
    }
    return red != 0 && blue != 0;
  }
}
