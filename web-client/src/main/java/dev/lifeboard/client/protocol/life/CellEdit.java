package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** One cell to set, by its coordinates as typed. */
@WorkerMessage
public abstract class CellEdit implements JSObject {
  public String x;
  public String y;
  public boolean alive;

  public static CellEdit of(String x, String y, boolean alive) {
    CellEdit message = JSObjects.create();
    message.x = x;
    message.y = y;
    message.alive = alive;
    return message;
  }
}
