package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** The typed values that a link holds beside the board; each may be empty. */
@WorkerMessage
public abstract class SharedInputs implements JSObject {
  public String seed;
  public String density;
  public String speed;

  public static SharedInputs of(String seed, String density, String speed) {
    SharedInputs message = JSObjects.create();
    message.seed = seed;
    message.density = density;
    message.speed = speed;
    return message;
  }
}
