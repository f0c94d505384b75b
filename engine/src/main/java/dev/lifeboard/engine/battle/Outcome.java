package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;

/** How a battle ended, when, and how many cells each colour had then. */
public record Outcome(Reason reason, int generation, int red, int blue) {
  /** Why a battle ends, in the order in which they are checked. */
  public enum Reason {
    ELIMINATION("elimination"),
    COEXISTENCE("coexistence"),
    LIMIT("limit");

    private final String id;

    Reason(String id) {
      this.id = id;
    }

    public String id() {
      return id;
    }
  }

  /** {@link Colour#EMPTY} after a draw. */
  public Colour winner() {
    if (reason == Reason.COEXISTENCE || red == blue) {
      return Colour.EMPTY;
    }
    return red > blue ? Colour.RED : Colour.BLUE;
  }

  /** "red" or "blue" for the winner, or "draw". */
  public String result() {
    return winner() == Colour.EMPTY ? "draw" : winner().id();
  }

  /** Who won, in a word or two. */
  public Message headline() {
    return Message.of("battle.result." + result());
  }

  /** Why, and at which generation. */
  public Message explanation() {
    return Message.of(
        "battle.why." + reason.id + "." + result(),
        BigInteger.valueOf(generation),
        BigInteger.valueOf(red),
        BigInteger.valueOf(blue));
  }
}
