package dev.lifeboard.client.protocol.files;

import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** What writing a pattern in one format would do to it. */
@WorkerMessage
public abstract class FormatLosses implements JSObject {
  public String format;

  /** Why it would run otherwise. */
  private PackedText[] changes;

  private PackedText[] losses;

  public static FormatLosses of(String format, List<Message> changes, List<Message> losses) {
    FormatLosses message = JSObjects.create();
    message.format = format;
    message.changes = PackedText.ofAll(changes);
    message.losses = PackedText.ofAll(losses);
    return message;
  }

  public final List<Message> changes() {
    return PackedText.unpackAll(changes);
  }

  public final List<Message> losses() {
    return PackedText.unpackAll(losses);
  }
}
