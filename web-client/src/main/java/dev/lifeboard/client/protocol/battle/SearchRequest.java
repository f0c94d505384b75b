package dev.lifeboard.client.protocol.battle;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A challenge to answer. */
@WorkerMessage
public abstract class SearchRequest implements JSObject {

  /** As a link holds it. */
  public Data battle;

  public int seed;

  public static SearchRequest of(Data battle, int seed) {
    SearchRequest message = JSObjects.create();
    message.battle = battle;
    message.seed = seed;
    return message;
  }
}
