package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.BoundsBuilder;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import java.util.Objects;

/**
 * What every army of a tournament is drawn for and fights under: a field, terms and a cell budget.
 * An army is drawn in red in the left half, and is reflected when it fights as blue.
 */
public final class Arena {
  public static final Arena DEFAULT = new Arena(64, 44, Terms.DEFAULT, Challenge.DEFAULT_BUDGET);

  private final Setup blank;

  /** Refuses a size or a budget that no challenge could have, with an {@link InputException}. */
  public Arena(int width, int height, Terms terms, int budget) {
    blank = new Setup(Armies.none(width, height), terms, new Challenge(budget, Colour.RED));
  }

  /** The arena with a battle's field and terms, and its budget if it is a challenge. */
  public static Arena of(Setup setup) {
    Challenge challenge = setup.challenge();
    return new Arena(
        setup.armies().width(),
        setup.armies().height(),
        setup.terms(),
        challenge == null ? Challenge.DEFAULT_BUDGET : challenge.budget());
  }

  /** The empty challenge in which an army is drawn. {@link #of} turns it back into this arena. */
  public Setup blank() {
    return blank;
  }

  public int budget() {
    return Objects.requireNonNull(blank.challenge()).budget();
  }

  /**
   * The army on a board: its red cells, or if it has none its blue ones, reflected. On a board of
   * the arena's size they keep their places. From any other they move to the middle of the half.
   *
   * @throws InputException if there are none, or they break the budget or leave their half
   */
  public Army admit(String name, Armies board) {
    Colour side = board.count(Colour.RED) > 0 ? Colour.RED : Colour.BLUE;
    if (board.count(side) == 0) {
      throw new InputException("battle.army.none");
    }
    if (board.count(side) > budget()) {
      throw new InputException("battle.army.overBudget", board.count(side), budget());
    }
    Armies.Editor drawn = Armies.none(board.width(), board.height()).edit();
    board.forEachCell(
        (x, y, colour) -> {
          if (colour == side) {
            drawn.set(side == Colour.RED ? x : board.width() - 1 - x, y, Colour.RED);
          }
        });
    Armies field = blank.armies();
    boolean placed = board.width() == field.width() && board.height() == field.height();
    return new Army(name, blank.with(placed ? drawn.done() : centred(drawn.done())).armies());
  }

  private Armies centred(Armies army) {
    BoundsBuilder bounds = new BoundsBuilder();
    army.forEachCell((x, y, colour) -> bounds.includeRow(x, y, 1));
    Box box = Objects.requireNonNull(bounds.box(BigInteger.ZERO, BigInteger.ZERO));
    int width = box.width().intValue();
    int height = box.height().intValue();
    int columns = blank.armies().width() / 2;
    int rows = blank.armies().height();
    if (width > columns || height > rows) {
      throw new InputException("battle.army.tooLarge", width, height, columns, rows);
    }
    Armies.Editor half = blank.armies().edit();
    int dx = (columns - width) / 2 - box.x().intValue();
    int dy = (rows - height) / 2 - box.y().intValue();
    army.forEachCell((x, y, colour) -> half.set(x + dx, y + dy, colour));
    return half.done();
  }

  /** The battle of one army against another, which can be stored and shared like any other. */
  public Setup battle(Army red, Army blue) {
    Armies.Editor both = red.cells().edit();
    int last = red.cells().width() - 1;
    blue.cells().forEachCell((x, y, colour) -> both.set(last - x, y, Colour.BLUE));
    return blank.with(both.done()).named(new Names(red.name(), blue.name()));
  }
}
