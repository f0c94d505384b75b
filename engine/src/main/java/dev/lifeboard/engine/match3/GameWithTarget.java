package dev.lifeboard.engine.match3;

import org.jspecify.annotations.Nullable;

/**
 * A game and the score that it is played against.
 *
 * @param rival a friend's game on the same tiles
 * @param target the rival's score, or else par; 0 in an endless game played alone
 */
public record GameWithTarget(Game game, @Nullable Game rival, long target) {
  public static final int STARS = 3;

  public static GameWithTarget of(Game game, @Nullable Game rival) {
    if (rival != null) {
      return new GameWithTarget(game, rival, rival.score());
    }
    return new GameWithTarget(game, null, game.setup().endless() ? 0 : par(game.setup()));
  }

  public GameWithTarget with(Game later) {
    return new GameWithTarget(later, rival, target);
  }

  public boolean isAhead() {
    return starsFor(game.score()) == STARS;
  }

  /** One for half the target, two for three quarters, and all three for beating it. */
  public int starsFor(long score) {
    if (target == 0 || 2 * score < target) {
      return 0;
    }
    return score > target ? STARS : 4 * score >= 3 * target ? 2 : 1;
  }

  /** The score of a player who takes the hint at every move. */
  private static long par(Setup setup) {
    Game game = Game.deal(setup).game();
    while (!game.isOver()) {
      game = game.play(game.hint()).game();
    }
    return game.score();
  }
}
