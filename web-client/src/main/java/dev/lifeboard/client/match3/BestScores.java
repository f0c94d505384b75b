package dev.lifeboard.client.match3;

import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.Setup;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;

/** Remembers the best score of a finished game, for each size and number of kinds. */
final class BestScores {
  private BestScores() {}

  static long of(Setup setup) {
    BigInteger best = NumberParser.integer(Preferences.latest(key(setup)));
    return best == null ? 0 : best.longValue();
  }

  static boolean isBeatenBy(Game game) {
    // An own grid can be made to score.
    return game.setup().own() == null && game.score() > of(game.setup());
  }

  static void keep(Game game) {
    Preferences.set(key(game.setup()), Long.toString(game.score()));
  }

  private static String key(Setup setup) {
    return "match3.best." + setup.size() + "." + setup.kinds();
  }
}
