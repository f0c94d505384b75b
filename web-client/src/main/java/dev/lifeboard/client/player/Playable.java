package dev.lifeboard.client.player;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;

/** A mode's board as the small player drives it. It never saves anything. */
public interface Playable {
  /** Shows a stored board, paused. */
  Later<?> open(Data document);

  boolean isRunning();

  /** Whether Play and Step have anything left to do. */
  boolean canAdvance();

  void play();

  void pause();

  /** Pauses, and advances once. */
  void step();

  /** Goes back to the start. */
  void reset();
}
