package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.typedarrays.Int8Array;

/** What a frame says about the generation after it. */
@WorkerMessage
public abstract class Forecast implements JSObject {
  public ForecastRequest request;
  public @Nullable Int8Array changes;
  public @Nullable FateReport fate;

  public static Forecast of(
      ForecastRequest request, @Nullable Int8Array changes, @Nullable FateReport fate) {
    Forecast message = JSObjects.create();
    message.request = request;
    message.changes = changes;
    message.fate = fate;
    return message;
  }
}
