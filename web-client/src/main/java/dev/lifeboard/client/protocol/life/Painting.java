package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedStroke;
import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A stroke, and the state that its cells get. */
@WorkerMessage
public abstract class Painting implements JSObject {
  public PackedStroke stroke;
  public int state;

  public static Painting of(PackedStroke stroke, int state) {
    Painting message = JSObjects.create();
    message.stroke = stroke;
    message.state = state;
    return message;
  }
}
