package dev.lifeboard.engine.match3;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.SeededRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game after some moves, as a value. Its grid is always full, still and playable. */
public final class Game {
  private final Setup setup;
  private final Grid grid;
  private final @Nullable Game previous;
  private final @Nullable Move lastMove;
  private final int movesMade;
  private final long score;
  private final int deepestCascade;

  private Game(Setup setup, Grid grid) {
    this.setup = setup;
    this.grid = grid;
    previous = null;
    lastMove = null;
    movesMade = 0;
    score = 0;
    deepestCascade = 0;
  }

  private Game(Game previous, Move move, Cascade settling) {
    this.previous = previous;
    setup = previous.setup;
    grid = settling.after();
    lastMove = move;
    movesMade = previous.movesMade + 1;
    score = previous.score + settling.points();
    deepestCascade = Math.max(previous.deepestCascade, settling.waves().size());
  }

  /** Generates a grid, or takes the person's own, and lets it settle, which scores nothing. */
  public static Turn deal(Setup setup) {
    SeededRandom random = randomFor(setup, 0);
    OwnGrid own = setup.own();
    Grid generated =
        own != null
            ? own.tiles(setup.kinds())
            : Operations.generateGrid(setup.size(), ItemSource.of(random, setup.kinds()));
    Cascade settling = Cascade.of(generated, random, setup.kinds());
    return Turn.dealt(new Game(setup, settling.after()), generated, settling);
  }

  /**
   * Tries a swap. A refused one costs no move.
   *
   * @throws InputException if a position is off the grid or the game is over
   */
  public Turn play(Move move) {
    if (isOver()) {
      throw new InputException("match3.error.over", Setup.MOVES);
    }
    Grid swapped = Operations.swap(grid, move.from(), move.to());
    if (swapped.equals(grid)) {
      return Turn.refused(this, move);
    }
    Cascade settling = Cascade.of(swapped, randomFor(setup, movesMade + 1), setup.kinds());
    return Turn.played(new Game(this, move, settling), move, swapped, settling);
  }

  /** The game before its last move, or this one if it has none. */
  public Game undo() {
    return previous == null ? this : previous;
  }

  /** The legal move that scores most before any new tile falls. */
  public Move hint() {
    return Moves.bestIn(grid);
  }

  public Setup setup() {
    return setup;
  }

  public Grid grid() {
    return grid;
  }

  public long score() {
    return score;
  }

  public int movesMade() {
    return movesMade;
  }

  /** The most waves of blocks that one move has set off. */
  public int deepestCascade() {
    return deepestCascade;
  }

  public boolean isOver() {
    return !setup.endless() && movesMade == Setup.MOVES;
  }

  /** From the first to the last. */
  public List<Move> moves() {
    List<Move> moves = new ArrayList<>();
    for (Game game = this; game.lastMove != null; game = game.undo()) {
      moves.add(game.lastMove);
    }
    Collections.reverse(moves);
    return moves;
  }

  /** Each move draws from a stream of its own, so undoing one needs no generator wound back. */
  private static SeededRandom randomFor(Setup setup, int moveNumber) {
    return new SeededRandom((long) moveNumber << 32 | setup.seed());
  }
}
