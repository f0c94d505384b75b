package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedField;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.rule.Topology;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** Other edges for the field, which keeps its size. */
@WorkerMessage
public abstract class EdgeChange implements JSObject {
  /** A field of any size with those edges. A side of 0 asks for a strip. */
  public PackedField like;

  /** Whether the person has agreed to lose the cells that would not fit. */
  public boolean accepted;

  public static EdgeChange of(Topology like, boolean accepted) {
    EdgeChange message = JSObjects.create();
    message.like = PackedField.of(like);
    message.accepted = accepted;
    return message;
  }
}
