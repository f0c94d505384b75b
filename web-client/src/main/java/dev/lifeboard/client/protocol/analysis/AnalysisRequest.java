package dev.lifeboard.client.protocol.analysis;

import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.pattern.Box;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A board to analyse, or the selected part of it. */
@WorkerMessage
public abstract class AnalysisRequest implements JSObject {
  public PackedFile file;
  public @Nullable PackedBox selection;

  /** Multiplies the usual effort. */
  public int patience;

  public static AnalysisRequest of(PackedFile file, @Nullable Box selection, int patience) {
    AnalysisRequest message = JSObjects.create();
    message.file = file;
    message.selection = selection == null ? null : PackedBox.of(selection);
    message.patience = patience;
    return message;
  }
}
