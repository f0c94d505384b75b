package dev.lifeboard.engine.universe;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A universe that somebody is watching: it can be interrupted, drawn and edited as it runs. */
public interface InteractiveUniverse extends Universe {
  /**
   * Advances until done or until the budget is spent, and returns how far it got. That may be 0 in
   * the middle of a long step, whose work is kept: ask again for the rest. The board is valid
   * whenever this returns or throws.
   *
   * @throws dev.lifeboard.engine.message.InputException if the run outgrows the memory cap
   */
  BigInteger advance(BigInteger generations, Budget budget);

  @Override
  default void advance(BigInteger generations) {
    if (generations.signum() < 0) {
      throw new InputException("java.backwards", generations);
    }
    Budget endless = new PollBudget(Double.POSITIVE_INFINITY);
    for (BigInteger left = generations; left.signum() > 0; ) {
      left = left.subtract(advance(left, endless));
    }
  }

  /** Births and deaths, if the last change was an advance by exactly one generation. */
  @Nullable BirthsAndDeaths turnover();

  /** Gives {@code state} to every cell that is occupied in {@code shape} and lies on the field. */
  void paint(Pattern shape, int state);

  /** Draws the cells onto a cleared raster, at a cost that follows what it shows. */
  void draw(Raster raster);

  /**
   * Does some of the work of {@link #snapshot}, even on a spent budget, and says whether the rest
   * is now quick. Advancing or painting undoes it.
   */
  boolean prepareSnapshot(Budget budget);

  /** How the cells repeat, once running a finite field has shown it; painting forgets it. */
  default @Nullable Cycle cycle() {
    return null;
  }
}
