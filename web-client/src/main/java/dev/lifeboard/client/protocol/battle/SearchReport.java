package dev.lifeboard.client.protocol.battle;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** How the search for an army stands. */
@WorkerMessage
public abstract class SearchReport implements JSObject {
  public int tried;

  /** From 0 to 1. */
  public double share;

  /** The grid with the best army, once the search is over and unless it was cancelled. */
  public String armies;

  public static SearchReport of(int tried, double share, String armies) {
    SearchReport message = JSObjects.create();
    message.tried = tried;
    message.share = share;
    message.armies = armies;
    return message;
  }
}
