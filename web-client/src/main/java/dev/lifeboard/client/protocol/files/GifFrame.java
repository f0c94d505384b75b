package dev.lifeboard.client.protocol.files;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.typedarrays.Int32Array;

/** One picture of an animation, and how long it stays. */
@WorkerMessage
public abstract class GifFrame implements JSObject {
  public Int32Array pixels;
  public int hundredths;

  public static GifFrame of(Int32Array pixels, int hundredths) {
    GifFrame message = JSObjects.create();
    message.pixels = pixels;
    message.hundredths = hundredths;
    return message;
  }
}
