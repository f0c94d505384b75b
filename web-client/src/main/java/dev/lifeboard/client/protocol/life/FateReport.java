package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** What decides the fate of one cell. */
@WorkerMessage
public abstract class FateReport implements JSObject {
  public int block;
  public int state;
  public boolean inverted;

  public static FateReport of(int block, int state, boolean inverted) {
    FateReport message = JSObjects.create();
    message.block = block;
    message.state = state;
    message.inverted = inverted;
    return message;
  }
}
