package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.client.storage.Origin;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A board to open. */
@WorkerMessage
public abstract class LoadRequest implements JSObject {
  public PackedFile file;
  public SharedInputs inputs;
  private int origin;

  public static LoadRequest of(PackedFile file, SharedInputs inputs, Origin origin) {
    LoadRequest message = JSObjects.create();
    message.file = file;
    message.inputs = inputs;
    message.origin = Ordinals.of(origin);
    return message;
  }

  public final Origin origin() {
    return Ordinals.in(Origin.values(), origin);
  }
}
