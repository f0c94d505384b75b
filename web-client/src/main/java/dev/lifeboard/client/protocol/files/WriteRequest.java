package dev.lifeboard.client.protocol.files;

import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A pattern to write. */
@WorkerMessage
public abstract class WriteRequest implements JSObject {
  public PackedFile file;

  /** An id, or empty for the compact format that loses nothing. */
  public String format;

  /** Whether to write it although it would run otherwise. */
  public boolean force;

  public static WriteRequest of(PackedFile file, String format, boolean force) {
    WriteRequest message = JSObjects.create();
    message.file = file;
    message.format = format;
    message.force = force;
    return message;
  }
}
