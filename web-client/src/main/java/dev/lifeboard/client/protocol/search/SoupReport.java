package dev.lifeboard.client.protocol.search;

import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.pattern.Box;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A soup to open. */
@WorkerMessage
public abstract class SoupReport implements JSObject {
  public String rle;

  /** Where the object that was asked for appears, or null if none was. */
  public @Nullable PackedBox place;

  public int generation;

  public static SoupReport of(String rle, @Nullable Box place, int generation) {
    SoupReport message = JSObjects.create();
    message.rle = rle;
    message.place = place == null ? null : PackedBox.of(place);
    message.generation = generation;
    return message;
  }
}
