package dev.lifeboard.server.console;

import dev.lifeboard.engine.pattern.Board;

/**
 * Supplies the board to start from. A file, a database or a generator can take each other's place.
 */
@FunctionalInterface
public interface BoardSource {
  Board load();
}
