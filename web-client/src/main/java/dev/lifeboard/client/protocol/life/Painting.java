package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedStroke;
import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A stroke, whose cells are erased or else get the state that is picked. */
@WorkerMessage
public abstract class Painting implements JSObject {
  public PackedStroke stroke;
  public boolean erases;

  public static Painting of(PackedStroke stroke, boolean erases) {
    Painting message = JSObjects.create();
    message.stroke = stroke;
    message.erases = erases;
    return message;
  }
}
