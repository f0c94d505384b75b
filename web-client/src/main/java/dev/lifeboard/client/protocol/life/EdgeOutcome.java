package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** What came of a change of edges. */
@WorkerMessage
public abstract class EdgeOutcome implements JSObject {
  /** The cells that the change would lose, if any. It has then not been made. */
  public @Nullable PackedText loss;

  public static EdgeOutcome of(@Nullable Message loss) {
    EdgeOutcome message = JSObjects.create();
    message.loss = loss == null ? null : PackedText.of(loss);
    return message;
  }
}
