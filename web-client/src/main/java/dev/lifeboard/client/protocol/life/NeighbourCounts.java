package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** Counts of neighbours for birth and for survival, a bit for each. */
@WorkerMessage
public abstract class NeighbourCounts implements JSObject {
  public int birth;
  public int survival;

  public static NeighbourCounts of(int birth, int survival) {
    NeighbourCounts message = JSObjects.create();
    message.birth = birth;
    message.survival = survival;
    return message;
  }
}
