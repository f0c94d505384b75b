package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.rule.Topology;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** Other edges for the field. */
@WorkerMessage
public abstract class EdgeChange implements JSObject {
  private int kind;
  public int shiftX;
  public int shiftY;

  /** Whether the person has agreed to lose the cells that would not fit. */
  public boolean accepted;

  public static EdgeChange of(Topology.Kind kind, int shiftX, int shiftY, boolean accepted) {
    EdgeChange message = JSObjects.create();
    message.kind = Ordinals.of(kind);
    message.shiftX = shiftX;
    message.shiftY = shiftY;
    message.accepted = accepted;
    return message;
  }

  public final Topology.Kind kind() {
    return Ordinals.in(Topology.Kind.values(), kind);
  }
}
