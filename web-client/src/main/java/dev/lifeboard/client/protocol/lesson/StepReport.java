package dev.lifeboard.client.protocol.lesson;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** How a pupil has done in one step. */
@WorkerMessage
public abstract class StepReport implements JSObject {
  /** How often the work was checked, up to the time when it first met the goal. */
  public int attempts;

  public boolean solved;

  /** The longest life found, if that is the goal, and otherwise 0. */
  public int score;

  public static StepReport of(int attempts, boolean solved, int score) {
    StepReport message = JSObjects.create();
    message.attempts = attempts;
    message.solved = solved;
    message.score = score;
    return message;
  }
}
