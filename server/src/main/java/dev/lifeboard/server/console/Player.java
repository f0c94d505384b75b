package dev.lifeboard.server.console;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.time.Duration;
import java.util.function.Function;

/**
 * Loads a board from a source, and then shows it, waits and advances it, over and over.
 *
 * @param rules brings a board to life, under the rule and edges that the board carries
 */
public record Player(BoardSource source, Function<Board, Universe> rules, Display display) {
  /** Shows the board and up to this many further generations, with a delay before each. */
  public void play(long generations, Duration delay) throws InterruptedException {
    Universe universe = rules.apply(source.load());

    for (long shown = 0; display.show(universe.snapshot()) && shown < generations; shown++) {
      Thread.sleep(delay.toMillis());
      universe.advance(BigInteger.ONE);
    }
  }
}
