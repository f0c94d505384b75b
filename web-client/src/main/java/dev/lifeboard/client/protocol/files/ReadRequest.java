package dev.lifeboard.client.protocol.files;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.file.Blob;

/** A file or a text to read. */
@WorkerMessage
public abstract class ReadRequest implements JSObject {
  public @Nullable Blob blob;
  public String text;
  public boolean lenient;
  public boolean swapped;

  public static ReadRequest of(@Nullable Blob blob, String text, boolean lenient, boolean swapped) {
    ReadRequest message = JSObjects.create();
    message.blob = blob;
    message.text = text;
    message.lenient = lenient;
    message.swapped = swapped;
    return message;
  }
}
