package dev.lifeboard.client.life.scripting;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.files.WrittenFile;
import dev.lifeboard.client.protocol.life.BoardSummary;

/** A board as {@link ScriptingApi} drives it. */
public interface Scriptable {
  /** Opens a pattern in any format, paused. */
  Later<BoardSummary> load(String text);

  Later<BoardSummary> advance(String generations);

  Later<BoardSummary> describe();

  /** Plays or pauses. */
  Later<?> setPlaying(boolean playing);

  /** Unless forced, it refuses a format in which the board would run otherwise. */
  Later<WrittenFile> write(String formatId, boolean force);
}
