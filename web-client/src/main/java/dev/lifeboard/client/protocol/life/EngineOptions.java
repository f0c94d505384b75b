package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** What to run boards with, as the address spells it. An unknown value is ignored. */
@WorkerMessage
public abstract class EngineOptions implements JSObject {
  public String kernel;
  public String algorithm;
  public String megabytes;
  public String threads;

  public static EngineOptions of(
      String kernel, String algorithm, String megabytes, String threads) {
    EngineOptions message = JSObjects.create();
    message.kernel = kernel;
    message.algorithm = algorithm;
    message.megabytes = megabytes;
    message.threads = threads;
    return message;
  }
}
