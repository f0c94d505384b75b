package dev.lifeboard.client.protocol.files;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A pattern as text. */
@WorkerMessage
public abstract class WrittenFile implements JSObject {
  public String text;
  public String extension;

  public static WrittenFile of(String text, String extension) {
    WrittenFile message = JSObjects.create();
    message.text = text;
    message.extension = extension;
    return message;
  }
}
