package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** All that the worker has of what a link holds. */
@WorkerMessage
public abstract class SharedBoard implements JSObject {
  public PackedFile file;
  public SharedInputs inputs;

  public static SharedBoard of(PackedFile file, SharedInputs inputs) {
    SharedBoard message = JSObjects.create();
    message.file = file;
    message.inputs = inputs;
    return message;
  }
}
