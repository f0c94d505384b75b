package dev.lifeboard.engine.match3;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of a deal or a move: the game that follows, and the way there for a page to show. */
public final class Turn {
  private final Game game;
  private final @Nullable Move move;
  private final Grid unsettled;
  private final @Nullable Cascade settling;

  private Turn(Game game, @Nullable Move move, Grid unsettled, @Nullable Cascade settling) {
    this.game = game;
    this.move = move;
    this.unsettled = unsettled;
    this.settling = settling;
  }

  static Turn dealt(Game game, Grid generated, Cascade settling) {
    return new Turn(game, null, generated, settling);
  }

  static Turn played(Game game, Move move, Grid swapped, Cascade settling) {
    return new Turn(game, move, swapped, settling);
  }

  static Turn refused(Game game, Move move) {
    return new Turn(game, move, game.grid(), null);
  }

  public Game game() {
    return game;
  }

  public boolean isRefused() {
    return settling == null;
  }

  /** How deep the cascade went. */
  public int waves() {
    return settling == null ? 0 : settling.waves().size();
  }

  public boolean isReshuffled() {
    return settling != null && settling.shuffle() != null;
  }

  /** What a player sees: all the blocks of a wave go at once, and a deal arrives settled. */
  public List<Step> steps() {
    if (move == null) {
      return List.of(generateStep(game.grid()));
    }
    Step swap = swapStep(move);
    return settling == null ? List.of(swap) : TurnSteps.byWave(swap, settling);
  }

  /** What a learner sees: a step for each call of an operation. */
  public List<Step> operations() {
    Step first = move == null ? generateStep(unsettled) : swapStep(move);
    return settling == null ? List.of(first) : TurnSteps.byOperation(first, settling);
  }

  private Step generateStep(Grid grid) {
    return TurnSteps.generate(grid, game.setup().own() != null);
  }

  private Step swapStep(Move tried) {
    return isRefused()
        ? TurnSteps.refuse(unsettled, tried)
        : TurnSteps.swap(game.undo().grid(), unsettled, tried);
  }
}
