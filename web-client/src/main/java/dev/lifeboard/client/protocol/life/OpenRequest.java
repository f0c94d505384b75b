package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.client.storage.Origin;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A board's document, as a link holds it, to open. */
@WorkerMessage
public abstract class OpenRequest implements JSObject {
  public Data document;
  private int origin;

  public static OpenRequest of(Data document, Origin origin) {
    OpenRequest message = JSObjects.create();
    message.document = document;
    message.origin = Ordinals.of(origin);
    return message;
  }

  public final Origin origin() {
    return Ordinals.in(Origin.values(), origin);
  }
}
