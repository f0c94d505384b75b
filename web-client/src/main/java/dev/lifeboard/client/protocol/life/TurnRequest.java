package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.pattern.Transform;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** How to turn or flip cells. */
@WorkerMessage
public abstract class TurnRequest implements JSObject {
  private int transform;

  public static TurnRequest of(Transform transform) {
    TurnRequest message = JSObjects.create();
    message.transform = Ordinals.of(transform);
    return message;
  }

  public final Transform transform() {
    return Ordinals.in(Transform.values(), transform);
  }
}
