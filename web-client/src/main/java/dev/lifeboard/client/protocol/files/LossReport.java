package dev.lifeboard.client.protocol.files;

import dev.lifeboard.client.protocol.WorkerMessage;
import java.util.Arrays;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** What each format would do to a pattern. */
@WorkerMessage
public abstract class LossReport implements JSObject {
  private FormatLosses[] formats;

  public static LossReport of(List<FormatLosses> formats) {
    LossReport message = JSObjects.create();
    message.formats = formats.toArray(new FormatLosses[0]);
    return message;
  }

  public final List<FormatLosses> formats() {
    return Arrays.asList(formats);
  }
}
