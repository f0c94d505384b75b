package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.pattern.Box;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** What each frame is to say about the generation after it. */
@WorkerMessage
public abstract class ForecastRequest implements JSObject {
  public boolean changes;
  public @Nullable PackedBox cell;

  public static ForecastRequest of(boolean changes, @Nullable Box cell) {
    ForecastRequest message = JSObjects.create();
    message.changes = changes;
    message.cell = cell == null ? null : PackedBox.of(cell);
    return message;
  }
}
