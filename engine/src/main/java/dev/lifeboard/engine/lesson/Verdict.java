package dev.lifeboard.engine.lesson;

import dev.lifeboard.engine.message.Message;

/**
 * What came of checking a pupil's board.
 *
 * @param score how long it lived, if that is the goal, and otherwise 0
 * @param generation how far to run the board to see why; 0 if there is nothing to see
 */
public record Verdict(boolean solved, Message reason, int score, int generation) {
  static Verdict of(boolean solved, Message reason) {
    return new Verdict(solved, reason, 0, 0);
  }
}
