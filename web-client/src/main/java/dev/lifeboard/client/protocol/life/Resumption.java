package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.client.storage.Origin;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A stored session to go on with. */
@WorkerMessage
public abstract class Resumption implements JSObject {
  public Data content;
  private int origin;

  public static Resumption of(Data content, Origin origin) {
    Resumption message = JSObjects.create();
    message.content = content;
    message.origin = Ordinals.of(origin);
    return message;
  }

  public final Origin origin() {
    return Ordinals.in(Origin.values(), origin);
  }
}
