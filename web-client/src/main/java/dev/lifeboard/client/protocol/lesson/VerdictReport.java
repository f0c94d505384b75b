package dev.lifeboard.client.protocol.lesson;

import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.lesson.Verdict;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A {@link Verdict} on its way to the page. */
@WorkerMessage
public abstract class VerdictReport implements JSObject {
  private boolean solved;
  private PackedText reason;
  private int score;
  private int generation;

  public static VerdictReport of(Verdict verdict) {
    VerdictReport message = JSObjects.create();
    message.solved = verdict.solved();
    message.reason = PackedText.of(verdict.reason());
    message.score = verdict.score();
    message.generation = verdict.generation();
    return message;
  }

  public final Verdict unpack() {
    return new Verdict(solved, reason.unpack(), score, generation);
  }
}
