package dev.lifeboard.server.console;

import dev.lifeboard.engine.pattern.Board;

/**
 * Shows boards to somebody. It never learns where boards come from or how one leads to the next.
 */
@FunctionalInterface
public interface Display {
  /** Shows one generation, and says whether anybody is still there to see another. */
  boolean show(Board board);
}
