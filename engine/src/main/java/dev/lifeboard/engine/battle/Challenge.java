package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Says what a player may draw in a challenge: red in the left half, blue in the right, each within
 * the budget, and only the colour whose turn it is. An odd middle column is nobody's.
 */
public record Challenge(int budget, Colour turn) {
  public static final int DEFAULT_BUDGET = 40;
  static final int MAX_BUDGET = 10_000;

  public Challenge {
    if (budget < 1 || budget > MAX_BUDGET) {
      throw new InputException("battle.bad.budget", BigInteger.valueOf(MAX_BUDGET));
    }
  }

  /** With the budget as typed. */
  public static Challenge parse(String budget, Colour turn) {
    return new Challenge(NumberParser.smallCount(budget), turn);
  }

  /** The first column of a colour's half, which is {@code width / 2} columns wide. */
  public static int firstColumn(Colour colour, int width) {
    return colour == Colour.RED ? 0 : width - width / 2;
  }

  /** How many more cells the player may draw. */
  public int remaining(Armies armies) {
    return budget - armies.count(turn);
  }

  /** The same challenge as the other player gets it. */
  public Challenge handedToBlue() {
    return new Challenge(budget, Colour.BLUE);
  }

  /** The board with a random army in place of the player's. */
  public Armies withRandomArmy(Armies armies, long seed) {
    return new ArmyGenerator(opposition(armies), this, seed).fresh();
  }

  /**
   * Refuses armies that could not have been drawn in this challenge.
   *
   * @throws InputException saying which colour breaks which condition
   */
  void check(Armies armies) {
    if (armies.width() < 2) {
      throw new InputException("battle.bad.narrow");
    }
    for (Colour colour : Colour.SIDES) {
      if (armies.count(colour) > budget) {
        throw new InputException("battle.bad.overBudget." + colour.id(), budget);
      }
      if (inOwnHalf(armies, colour).count(colour) < armies.count(colour)) {
        throw new InputException("battle.half." + colour.id());
      }
    }
  }

  /** The red cells that a new challenge can keep from a board: all in its half, or none. */
  public Armies keptFrom(Armies armies) {
    Armies kept = inOwnHalf(armies, Colour.RED);
    return kept.count(Colour.RED) > budget ? Armies.none(armies.width(), armies.height()) : kept;
  }

  /** Why a cell cannot be given this ink, or null if it can. */
  public @Nullable Message objection(int x, int width, Colour ink, int remaining) {
    if (ink != Colour.EMPTY && ink != turn) {
      return Message.of("battle.turn." + turn.id());
    }
    if (!isInHalf(turn, x, width)) {
      return Message.of((ink == turn ? "battle.half." : "battle.turn.") + turn.id());
    }
    return ink == turn && remaining == 0 ? Message.of("battle.budgetSpent", budget) : null;
  }

  /** The cells of one colour that are in its half, and no others. */
  public static Armies inOwnHalf(Armies armies, Colour side) {
    Armies.Editor kept = Armies.none(armies.width(), armies.height()).edit();
    armies.forEachCell(
        (x, y, colour) -> {
          if (colour == side && isInHalf(side, x, armies.width())) {
            kept.set(x, y, side);
          }
        });
    return kept.done();
  }

  /** The board less the player's own army. */
  public Armies opposition(Armies armies) {
    return inOwnHalf(armies, turn == Colour.RED ? Colour.BLUE : Colour.RED);
  }

  private static boolean isInHalf(Colour colour, int x, int width) {
    int column = x - firstColumn(colour, width);
    return column >= 0 && column < width / 2;
  }
}
