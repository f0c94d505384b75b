package dev.lifeboard.client.protocol.files;

import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.List;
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

  /**
   * A file in the format with this id, or with none the compact one. Unless forced, it refuses a
   * named format in which the board would run otherwise.
   */
  public static WrittenFile of(PatternFile file, String id, boolean force) {
    Format format = id.isEmpty() ? Format.compactFor(file.board()) : Format.withId(id);
    if (format == null) {
      throw new InputException("life.bad.format", id, String.join(", ", Format.ids()));
    }
    List<Message> changes = format.changes(file.board());
    if (!id.isEmpty() && !force && !changes.isEmpty()) {
      throw new InputException("export.refused", changes.get(0));
    }
    WrittenFile message = JSObjects.create();
    message.text = format.write(file);
    message.extension = format.extension();
    message.content = format.isBinary() ? bytesOf(message.text) : JSString.valueOf(message.text);
    return message;
  }

  @JSBody(
      params = "text",
      script = "return Uint8Array.from(text, function (c) { return c.charCodeAt(0); });")
  private static native JSObject bytesOf(String text);
}
