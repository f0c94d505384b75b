package dev.lifeboard.client.protocol.files;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** The size of an animation, in pixels. */
@WorkerMessage
public abstract class GifSize implements JSObject {
  public int width;
  public int height;

  public static GifSize of(int width, int height) {
    GifSize message = JSObjects.create();
    message.width = width;
    message.height = height;
    return message;
  }
}
