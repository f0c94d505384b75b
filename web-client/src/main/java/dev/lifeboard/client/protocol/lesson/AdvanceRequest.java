package dev.lifeboard.client.protocol.lesson;

import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.pattern.Board;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A board, and how far to run it. */
@WorkerMessage
public abstract class AdvanceRequest implements JSObject {
  public PackedFile file;
  public int generations;

  public static AdvanceRequest of(Board board, int generations) {
    AdvanceRequest message = JSObjects.create();
    message.file = PackedFile.of(PatternFile.of(board));
    message.generations = generations;
    return message;
  }
}
