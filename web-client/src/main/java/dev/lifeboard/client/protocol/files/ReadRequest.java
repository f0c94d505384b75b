package dev.lifeboard.client.protocol.files;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.file.Blob;

/** Files or a text to read, and how. */
@WorkerMessage
public abstract class ReadRequest implements JSObject {
  /** Files that were opened together, or none if it is the text that is to be read. */
  public Blob[] blobs;

  /** Files whose pattern lacked its rule, to be read again if the others hold only rules. */
  public Blob[] waiting;

  public String text;

  /** Whether the text is a board that was saved or shared earlier. */
  public boolean stored;

  public boolean lenient;
  public boolean swapped;
  public boolean asInGolly;

  public static ReadRequest of(Blob[] blobs, Blob[] waiting) {
    ReadRequest message = JSObjects.create();
    message.blobs = blobs;
    message.waiting = waiting;
    message.text = "";
    message.stored = false;
    message.lenient = false;
    message.swapped = false;
    message.asInGolly = false;
    return message;
  }

  public static ReadRequest of(String text, boolean stored) {
    ReadRequest message = of(new Blob[0], new Blob[0]);
    message.text = text;
    message.stored = stored;
    return message;
  }
}
