package dev.lifeboard.client.protocol.files;

import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.format.Format;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** A pattern as text. */
@WorkerMessage
public abstract class WrittenFile implements JSObject {
  public String text;
  public String extension;

  /** What goes into a file: the text, or a Uint8Array if the format is binary. */
  public JSObject content;

  public static WrittenFile of(String text, Format format) {
    WrittenFile message = JSObjects.create();
    message.text = text;
    message.extension = format.extension();
    message.content = format.isBinary() ? bytesOf(text) : JSString.valueOf(text);
    return message;
  }

  @JSBody(
      params = "text",
      script = "return Uint8Array.from(text, function (c) { return c.charCodeAt(0); });")
  private static native JSObject bytesOf(String text);
}
